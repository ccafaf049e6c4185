import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { evidenceOf, looksLoaded } from '@/lib/dice/loaded';

const fair = (random, sides) => Math.floor(random() * sides);

/** Every way to share the dice among the faces, with the number of orders in which it can fall. */
function* tallies(dice, sides) {
  if (sides === 1) return yield [[dice], 1];
  for (let count = 0, ways = 1; count <= dice; ways = (ways * (dice - count)) / ++count)
    for (const [rest, orders] of tallies(dice - count, sides - 1)) yield [[count, ...rest], ways * orders];
}

it.each([
  [0, 6],
  [40, 2],
  [15, 4],
  [8, 6],
])('gives %i fair d%i a mean evidence of exactly 1, as Ville’s inequality needs', (dice, sides) => {
  let mean = 0;
  for (const [tally, orders] of tallies(dice, sides)) mean += (evidenceOf(tally) * orders) / sides ** dice;
  expect(mean).toBeCloseTo(1, 9);
});

it.each([
  ['a d6 that shows 6 a third of the time', 6, 500, (random) => (random() < 0.2 ? 5 : fair(random, 6))],
  ['a d6 that never shows 1', 6, 200, (random) => 1 + fair(random, 5)],
  [
    'a d6 that favours 3 and 4 alike',
    6,
    400,
    (random) => (random() < 0.4 ? 2 + fair(random, 2) : fair(random, 6)),
  ],
  ['the better of two d20', 20, 200, (random) => Math.max(fair(random, 20), fair(random, 20))],
  ['the lower of two d100', 100, 200, (random) => Math.min(fair(random, 100), fair(random, 100))],
])('flags %s among nine fair dice, and none of those', (name, sides, dice, loaded) => {
  const random = seedrandom(name);
  const tallyOf = (draw) => {
    const tally = Array(sides).fill(0);
    for (let rolled = 0; rolled < dice; rolled++) tally[draw(random, sides)]++;
    return tally;
  };
  const trials = Array.from({ length: 40 }, () => looksLoaded([...Array(9).fill(fair), loaded].map(tallyOf)));
  expect(trials.filter((flags) => flags[9]).length).toBeGreaterThanOrEqual(38);
  expect(trials.flatMap((flags) => flags.slice(0, 9))).not.toContain(true);
});

// At the real rate, no sample that a test can afford would tell a sound alarm from one ten times too eager.
it('flags fair tables no more often than it claims, though the GM looks after every round', () => {
  const [campaigns, claimed] = [300, 0.2];
  const random = seedrandom('fair');
  function everFlagged() {
    const [table, ...players] = Array.from({ length: 7 }, () => Array(6).fill(0));
    for (let round = 0; round < 50; round++) {
      for (const player of players) {
        const face = fair(random, 6);
        player[face]++;
        table[face]++;
      }
      if (looksLoaded([table, ...players], claimed).includes(true)) return true;
    }
    return false;
  }
  const flagged = Array.from({ length: campaigns }, everFlagged).filter(Boolean).length;
  expect(flagged).toBeGreaterThan(0);
  expect(flagged).toBeLessThanOrEqual(campaigns * claimed);
});

it('asks more evidence of each later die, so that many dice share the one rate', () => {
  const sixes = [0, 0, 0, 0, 0, 12];
  const flags = looksLoaded(Array(100).fill(sixes));
  expect([flags[0], flags[99]]).toEqual([true, false]);
});
