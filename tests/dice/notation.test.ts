import { expect, it } from 'vitest';
import { writeFormula } from '@/lib/dice/formula';
import { batchNotation, diceNotation, poolNotation } from '@/lib/dice/notation';
import { readNotation } from '@/lib/dice/read-notation';

it.each([
  [[6], 'd6'],
  [[6, 6, 6], '3d6'],
  [[6, 6, 4], '2d6 + d4'],
  [[4, 100, 4], '2d4 + d100'],
])('writes %j as %s', (dice, notation) => expect(diceNotation(dice)).toBe(notation));

it('tells a stored die of 66 sides from tens and units', () => {
  expect(poolNotation({ dice: [6, 6], reading: { digits: 2 } })).toBe('d66');
  expect(poolNotation({ dice: [66] })).toBe('d66 (66 sides)');
});

it('adds up only the plain sums of a batch', () => {
  const batch = [{ dice: [6, 6], reading: { digits: 2 } }, { dice: [6, 6] }, { dice: [6] }, { dice: [4] }];
  expect(batchNotation(batch)).toBe('d66 + 3d6 + d4');
});

it.each([
  ['2d6+1', '2d6+1'],
  [' D100 ', 'd100'],
  ['d%', 'd100'],
  ['1d20 − 1D10', 'd20-d10'],
  ['3 + d6 + d6 - 5', '2d6-2'],
  ['-d4', '-d4'],
  ['100d1000', '100d1000'],
  ['-d4 + d8 - d4 + d6 + d8', '2d8+d6-2d4'],
  ['D66', 'd66'],
  ['2d6 + 1D666', '2d6+d666'],
  ['2d66', '2d66'],
  ['d88', 'd88'],
  ['2d6*100', '2d6×100'],
  ['1D6×10', 'd6×10'],
  ['2D x 1,000', '2d6×1000'],
  ['10*d6*2', 'd6×20'],
  ['d6*10+d6', 'd6×10+d6'],
  ['2d6+6*5', '2d6+30'],
  ['(2d6+6)*5', '(2d6+6)×5'],
  ['100 - 2*(d4+d4+1)', '-(2d4+1)×2+100'],
  ['d20-(d4+1)', 'd20-d4-1'],
  ['(2d6)*1', '2d6'],
  ['4d6kh3', '4d6kh3'],
  ['3d6k2', '3d6kh2'],
  ['2d20kl1', '2d20kl1'],
  ['2d20kh + 5', '2d20kh1+5'],
  ['4d6dl1', '4d6kh3'],
  ['4d6d1', '4d6kh3'],
  ['4d6dh1', '4d6kl3'],
  ['3d6 keep 2', '3d6kh2'],
  ['4d6 drop lowest', '4d6kh3'],
  ['3d6kh3', '3d6'],
  ['4d6kh3+4d6kh3', '4d6kh3+4d6kh3'],
  ['2D+1', '2d6+1'],
  ['/r 2d6+1', '2d6+1'],
  ['/roll 1d20', 'd20'],
  ['!roll 1d20', 'd20'],
])('reads %j as %s', (typed, written) => {
  expect(writeFormula(readNotation(typed))).toBe(written);
  expect(readNotation(written)).toEqual(readNotation(typed));
});

it.each([
  ['', 'Name some dice'],
  ['7', 'Name some dice'],
  ['/r', 'Name some dice'],
  ['d', '"d" is neither dice nor a number'],
  ['2d6+', '"+" is neither dice nor a number'],
  ['2d6 3', '"2d6 3" is neither dice nor a number'],
  ['4d6 d2', '"4d6 d2" is neither dice nor a number'],
  ['d8+3d6!+1', '"+3d6!" is neither dice nor a number'],
  ['d6*1.5', '"d6*1.5" is neither dice nor a number'],
  ['2d6)', '"2d6)" is neither dice nor a number'],
  ['/gmroll d6', 'is neither dice nor a number'],
  ['(2d6+1', 'never closed'],
  ['2d6/2', 'not divided'],
  ['d6*d6', 'not by other dice'],
  ['d6*0', 'by 1 or more'],
  ['3d6kh4', 'cannot keep 4 of 3 dice'],
  ['3d6kh0', 'Keep at least 1 die'],
  ['3d6dl3', 'Keep at least 1 die'],
  ['d66kh1', 'none can be dropped'],
  ['51d66', 'at most 100 dice'],
  ['d1000*1000001', 'at most 1,000,000,000'],
  ['0d6', 'at least 1 die'],
  ['d1', 'from 2 to 1,000 sides'],
  ['d1001', 'from 2 to 1,000 sides'],
  ['60d6+41d8', 'at most 100 dice'],
  ['99999999999999d6', 'at most 100 dice'],
  ['d6+1000001', 'at most 1,000,000'],
  ['d6+'.repeat(30), 'at most 80 characters'],
])('refuses %j', (typed, words) => {
  expect(() => readNotation(typed)).toThrow(words);
});
