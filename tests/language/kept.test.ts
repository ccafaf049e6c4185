import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { checkGame } from '@/lib/language/check';
import { LANGUAGE } from '@/lib/language/file';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { keptFiles, meaningOf } from './kept';

// These stand for the games that GMs have written, and the characters that people hold. If one fails, mend the code.

describe.each(Array.from({ length: LANGUAGE }, (_, place) => place + 1))(
  'version %i of the language',
  (version) => {
    const { game, lives } = keptFiles(version);
    const text = readFileSync(game, 'utf8').replaceAll('\r\n', '\n');
    const files = String(brotliDecompressSync(readFileSync(lives)))
      .split('\n')
      .map((line) => JSON.parse(line));

    it('has a game that can still be published', () => {
      expect(checkGame(text).problems).toEqual([]);
    });

    it('has characters of that game that lived and grew, and some that died', () => {
      expect(new Set(files.map(({ rules }) => rules.pack.text))).toEqual(new Set([text]));
      expect(files.some(({ values }) => values.dead)).toBe(true);
      expect(files.some(({ ledger }) => ledger.some(({ kind }) => kind === 'award'))).toBe(true);
    });

    it('has characters that verify, with the same choices, story, sheet and play', () => {
      for (const [place, file] of files.entries()) {
        const { result, problem, character } = verify(file, SYSTEMS);
        expect(result, `Life ${place}: ${problem}`).toBe('verified');
        expect(meaningOf(character), `Life ${place}`).toEqual(file.recorded);
      }
    });
  },
);
