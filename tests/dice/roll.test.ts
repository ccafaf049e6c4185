import { describe, expect, it } from 'vitest';
import { drawFace, rollFaces } from '@/lib/dice/roll';
import { Refusal } from '@/lib/refusal';

function drawFrom(draws, sides) {
  const left = [...draws];
  const int32 = () => {
    if (left.length === 0) throw new Error('The script has run out');
    return left.shift() | 0;
  };
  return { face: drawFace({ int32 }, sides), left };
}

describe('drawing a face', () => {
  it('is the remainder plus one', () => {
    expect([0, 5, 6, 17].map((draw) => drawFrom([draw], 6).face)).toEqual([1, 6, 1, 6]);
  });

  it('reads a negative draw as unsigned', () => {
    // 2^31 = 2,147,483,648
    expect(drawFrom([-(2 ** 31)], 1000).face).toBe(649);
  });

  // 2^32 = 4,294,967,296, which leaves 4 over for a d6, 96 for a d100 and 296 for a d1000.
  it.each([
    [6, 4_294_967_292],
    [100, 4_294_967_200],
    [1000, 4_294_967_000],
  ])('on a d%i draws again from %i up', (sides, first) => {
    expect(drawFrom([first - 1, 7], sides)).toEqual({ face: sides, left: [7] });
    expect(drawFrom([first, 2 ** 32 - 1, 2, 7], sides)).toEqual({ face: 3, left: [7] });
  });

  it('throws nothing away when the sides divide the range', () => {
    expect(drawFrom([2 ** 32 - 1], 8).face).toBe(8);
  });
});

describe('the limits on a roll', () => {
  const roll = (dice) => rollFaces('ab'.repeat(32), 'cd'.repeat(16), 'play', dice);

  it('allow 100 dice of 1,000 sides', () => expect(roll(Array(100).fill(1000))).toHaveLength(100));

  it.each([
    ['101 dice', Array(101).fill(6)],
    ['1,001 sides', [6, 1001]],
  ])('are named for %s', (_, dice) => {
    expect(() => roll(dice)).toThrow(new Refusal('A roll has at most 100 dice of up to 1,000 sides.'));
  });

  it.each([[[]], [[0]], [[-6]], [[2.5]], [[NaN]]])('refuse the dice %j', (dice) => {
    expect(() => roll(dice)).toThrow(Refusal);
  });
});
