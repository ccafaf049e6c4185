import { describe, expect, it } from 'vitest';
import { waysOfFormula } from '@/lib/dice/formula';
import { readNotation } from '@/lib/dice/read-notation';
import { droppedIndexes, readFaces } from '@/lib/dice/reading';
import { waysOf } from '@/lib/dice/ways';
import { planMove } from '@/lib/engine/play/make';
import { PLAIN_ROLL } from '@/lib/engine/play/plain-roll';

const throwsOf = (dice) =>
  dice.reduce(
    (throws, sides) => throws.flatMap((faces) => Array.from({ length: sides }, (_, n) => [...faces, n + 1])),
    [[]],
  );

function tally(totals) {
  const ways = new Map();
  for (const total of totals) ways.set(total, (ways.get(total) ?? 0n) + 1n);
  return ways;
}

const sum = (faces) => faces.reduce((a, b) => a + b, 0);
const rising = (faces) => faces.toSorted((a, b) => a - b);
const keep = (count, end = 'highest') => ({ keep: { count, end } });
const planOf = (notation) => planMove([PLAIN_ROLL], 'plain', { notation }).plan;

describe('kept dice', () => {
  it.each([[[6]], [[20, 20]], [[6, 6, 6, 6]], [[4, 12, 6, 8]], [[2, 10, 3, 3, 2]], [[3, 3, 3, 3, 3, 3, 3]]])(
    'of %j are read and counted as every throw says, however many are kept',
    (dice) => {
      const throws = throwsOf(dice);
      for (let count = 1; count <= dice.length; count++) {
        for (const end of ['highest', 'lowest']) {
          const reading = keep(count, end);
          const part = end === 'highest' ? [-count] : [0, count];
          const totals = throws.map((faces) => sum(rising(faces).slice(...part)));
          expect(throws.map((faces) => readFaces(faces, reading))).toEqual(totals);
          expect(waysOf({ dice, reading })).toEqual(tally(totals));
        }
      }
    },
  );

  it('drop the later of two that tie', () => {
    expect(droppedIndexes([3, 6, 3, 5], keep(3))).toEqual([2]);
    expect(droppedIndexes([9, 9], keep(1, 'lowest'))).toEqual([1]);
  });

  it('are counted exactly at the limit, and refused past it', () => {
    const ways = waysOf({ dice: Array(20).fill(20), reading: keep(19) });
    // The best total needs 19 twenties: the other die is a twenty, or one of 19 faces in one of 20 places.
    expect(ways.get(380)).toBe(1n + 19n * 20n);
    expect([...ways.values()].reduce((a, b) => a + b)).toBe(20n ** 20n);
    for (const dice of [Array(21).fill(2), Array(5).fill(81)])
      expect(() => waysOf({ dice, reading: keep(2) })).toThrow('up to 20 dice, with 400 sides among them');
  });

  it('have no limit where one is kept', () => {
    const ways = waysOf({ dice: Array(100).fill(100), reading: keep(1) });
    expect(ways.get(100)).toBe(100n ** 100n - 99n ** 100n);
  });
});

describe('a plain roll', () => {
  it.each([
    ['d66', [6, 6], ([a, b]) => 10 * a + b],
    ['d666', [6, 6, 6], ([a, b, c]) => 100 * a + 10 * b + c],
    ['2d66', [6, 6, 6, 6], ([a, b, c, d]) => 10 * (a + c) + b + d],
    ['2d6*100', [6, 6], ([a, b]) => (a + b) * 100],
    ['1D6×10', [6], ([a]) => a * 10],
    ['(2d6+6)*5', [6, 6], ([a, b]) => (a + b + 6) * 5],
    ['4d6kh3', [6, 6, 6, 6], (faces) => sum(faces) - Math.min(...faces)],
    ['4d6dl1', [6, 6, 6, 6], (faces) => sum(faces) - Math.min(...faces)],
    ['3d6k2', [6, 6, 6], (faces) => sum(faces) - Math.min(...faces)],
    ['2d20kl1', [20, 20], (faces) => Math.min(...faces)],
    ['2D+1', [6, 6], ([a, b]) => a + b + 1],
    ['/r 2d6+1', [6, 6], ([a, b]) => a + b + 1],
    ['/roll 1d20', [20], ([a]) => a],
    ['7 - 3*(2d4kh1 - 1) + d8', [8, 4, 4], ([a, b, c]) => 7 - 3 * (Math.max(b, c) - 1) + a],
  ])('of %s has the result and the odds that every throw says', (typed, dice, total) => {
    const [plan, throws] = [planOf(typed), throwsOf(dice)];
    expect(plan.dice).toEqual(dice);
    expect(throws.map((faces) => plan.read(faces).result)).toEqual(throws.map(total).map(String));
    expect(waysOfFormula(readNotation(typed))).toEqual(tally(throws.map(total)));
  });

  it('says which dice were dropped, by their places in the whole roll', () => {
    expect(planOf('d8+3d6kh2-2d4kl1').read([1, 5, 2, 6, 4, 3])).toEqual({ result: '9', dropped: [2, 4] });
  });

  it('shows the odds of each total, or of bands of them', () => {
    const bars = (typed) =>
      planOf(typed)
        .figures()[0]
        .rows.map(({ label, detail }) => `${label} ${detail}`);
    expect(bars('2d4kh1*10')).toEqual(['10 1/16', '20 3/16', '30 5/16', '40 7/16']);
    expect(bars('d66').slice(0, 3)).toEqual(['11–13 1/12', '14–16 1/12', '21–23 1/12']);
    expect(bars('d1000')).toHaveLength(12);
    expect(bars('d100').at(-1)).toBe('91–100 1/10');
  });

  it.each([
    ['100d1000', '1,000 sides among them'],
    ['d100*100+d100', '1,000 different totals'],
    ['100d6kh50', 'up to 20 dice'],
  ])('of %s can be made, and says why it has no odds', (typed, why) => {
    expect(planOf(typed).figures()).toMatchObject([{ rows: [], note: expect.stringContaining(why) }]);
  });
});
