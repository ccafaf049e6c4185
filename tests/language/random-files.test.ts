import { describe, expect, test } from 'vitest';
import { toFile } from '@/lib/engine/character/perform';
import { replayOf } from '@/lib/engine/character/character';
import { valuesOf } from '@/lib/engine/house-rules';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { checkGame } from '@/lib/language/check';
import example from '@/lib/language/example.text';
import { customSystem, soundGame } from '@/lib/language/load';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { sheetViewOf } from '@/lib/views/sheet';
import { damaged, randomGame } from './random-files';

const STAMP = { at: '2030-01-01T00:00:00.000Z', by: 'cli' };

/** Returns whether the file was accepted. */
function refusedOrPlays(text, seed) {
  const { problems } = checkGame(text);
  for (const { line, message } of problems) {
    expect(line, seed).toBeGreaterThan(0);
    expect(line, seed).toBeLessThanOrEqual(text.split('\n').length);
    // These words would come from a fault of Muster's own, or from a library.
    expect(message, seed).not.toMatch(/undefined|NaN|\[object|Invalid|expected|cannot go on|no legal answer/);
  }
  if (problems.length > 0) return false;
  const system = customSystem(soundGame(text));
  for (let life = 0; life < 3; life++) {
    const houseRules = Object.fromEntries(
      system.houseRules.map((rule) => [rule.id, valuesOf(rule).at(life % 2)]),
    );
    const character = autoplay(pin(system, life ? houseRules : {}), `${seed} ${life}`, STAMP);
    expect(replayOf(character).prompt, seed).toBeUndefined();
    expect(JSON.stringify(sheetViewOf(character)), seed).not.toMatch(/NaN|undefined|\[object/);
    expect(verify(JSON.parse(JSON.stringify(toFile(character, {}))), SYSTEMS), seed).toMatchObject({
      result: 'verified',
    });
  }
  return true;
}

const BATCH = 25;

describe.each([
  ['made at random', randomGame],
  ['damaged at random', (seed) => damaged(example, seed)],
])('a file that is %s', (_, make) => {
  test.each([0, 25, 50, 75, 100, 125])(
    'is refused at a line, or always finishes and verifies, from seed %i',
    (first) => {
      // The batch must try both ends, and goes on for a while if it has yet to.
      const ends = new Set();
      for (let seed = first; seed < first + BATCH * (ends.size < 2 ? 4 : 1); seed++)
        ends.add(refusedOrPlays(make(`${seed}`), `Seed ${seed}`));
      expect(ends.size).toBe(2);
    },
  );
});
