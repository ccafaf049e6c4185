import { expect, it } from 'vitest';
import { diceNotation, readNotation, writeNotation } from '@/lib/dice/notation';

it.each([
  [[6], 'd6'],
  [[6, 6, 6], '3d6'],
  [[6, 6, 4], '2d6 + d4'],
  [[4, 100, 4], '2d4 + d100'],
])('writes %j as %s', (dice, notation) => expect(diceNotation(dice)).toBe(notation));

it.each([
  ['2d6+1', '2d6+1'],
  [' D100 ', 'd100'],
  ['d%', 'd100'],
  ['1d20 − 1D10', 'd20-d10'],
  ['3 + d6 + d6 - 5', '2d6-2'],
  ['-d4', '-d4'],
  ['100d1000', '100d1000'],
])('reads %j as %s', (typed, written) => {
  expect(writeNotation(readNotation(typed))).toBe(written);
});

it.each([
  ['', 'Name some dice'],
  ['7', 'Name some dice'],
  ['2d', '"2d" is neither dice nor a number'],
  ['2d6+', '"+" is neither dice nor a number'],
  ['2d6 3', '"2d6 3" is neither dice nor a number'],
  ['4d6kh3', '"4d6kh3" is neither dice nor a number'],
  ['d66', 'A d66 is a d6 for each digit'],
  ['2d6 + 1D666', 'A d666 is a d6 for each digit'],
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
