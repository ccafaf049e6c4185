import { expect, test } from 'vitest';
import { replayOf } from '@/lib/engine/character/character';
import { planMove } from '@/lib/engine/play/make';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { hardnova } from '@/lib/systems/hardnova';
import { micronauts } from '@/lib/systems/micronauts';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';
import { PLAYER } from '@/tests/engine/support/ledger';

const GAMES = [hardnova, micronauts, novarion, universe].flatMap((system) => [
  [system.name, 'now', system],
  [system.name, 'as released', system.previous],
]);

test.each(GAMES)('every roll that a sheet of %s names can be made, %s', (_, __, system) => {
  for (let seed = 0; seed < 12; seed++) {
    const { values, tables } = replayOf(autoplay(pin(system, {}), `tap-${seed}`, PLAYER)).life;
    const { atHand, sections } = system.sheet(values, tables);
    const moves = system.play.sheetMoves({ id: 'me', name: 'Ada', values, tables, texts: {}, play: {} }, []);
    const rolls = sections.flatMap(({ items }) => items.flatMap(({ roll }) => roll ?? []));
    expect(rolls).not.toEqual([]);
    expect(sections.map(({ title }) => title)).toEqual(expect.arrayContaining(atHand));
    for (const { move, choices } of rolls) {
      const { plan } = planMove(moves, move, choices);
      expect(plan.read(plan.dice).result).not.toMatch(/undefined|NaN/);
    }
  }
});
