import { expect, it } from 'vitest';
import { diceNotation } from '@/lib/dice/notation';

it.each([
  [[6], 'd6'],
  [[6, 6, 6], '3d6'],
  [[6, 6, 4], '2d6 + d4'],
  [[4, 100, 4], '2d4 + d100'],
])('writes %j as %s', (dice, notation) => expect(diceNotation(dice)).toBe(notation));
