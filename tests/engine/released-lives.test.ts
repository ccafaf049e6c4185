import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { replay } from '@/lib/engine/replay';
import { atRevision } from '@/lib/engine/system';
import { canonical } from '@/lib/ledger/chain';
import { findSystem } from '@/lib/systems';
import { check } from './support/forge';

// Character files that the first release wrote, played at random under every house rule and some edited packs, and
// with every tool of the GM's. If one fails, mend the code: never record them again. Each has a field `recorded`,
// with its status, its current step, and the options that were open at each of its picks.

const filesOf = (name) =>
  brotliDecompressSync(readFileSync(new URL(`../fixtures/lives/${name}.ndjson.br`, import.meta.url)))
    .toString()
    .trim()
    .split('\n');

function asRecorded({ status, standing }) {
  const { prompt, trail } = replay(standing);
  const picks = trail.map((moment) => moment.prompt).filter(({ kind }) => kind === 'pick');
  const open = picks.map(({ step, options }) => [
    step,
    options.filter(({ closed }) => !closed).map(({ id }) => id),
  ]);
  return { status, step: prompt?.step ?? null, open: Object.fromEntries(open) };
}

describe.each(['hardnova-1', 'universe-1', 'novarion-1', 'micronauts-1'])(
  'the released lives of %s',
  (name) => {
    it('were mostly played on the pack that is still built in for their revision', () => {
      const rules = filesOf(name)
        .slice(0, 20)
        .map((line) => JSON.parse(line).rules);
      const { pack } = atRevision(findSystem(rules[0].system), rules[0].revision);
      expect(rules.filter((each) => canonical(each.pack) === canonical(pack)).length).toBeGreaterThanOrEqual(
        10,
      );
    });

    it.each([0, 50, 100, 150])('verify, and had the same choices open, from number %i', (from) => {
      const lines = filesOf(name).slice(from, from + 50);
      expect(lines).toHaveLength(50);
      for (const [place, line] of lines.entries()) {
        const file = JSON.parse(line);
        const { result, problem, character } = check(file);
        expect(result, `Life ${from + place}: ${problem}`).toBe('verified');
        expect(asRecorded(character), `Life ${from + place}`).toEqual(file.recorded);
      }
    });
  },
);
