import { readNotation } from '@/lib/dice/notation';
import type { Move } from './move';

/** The one move of every system, and of every member. */
export const PLAIN_ROLL: Move = {
  id: 'plain',
  title: 'Plain roll',
  fields: [{ kind: 'dice', id: 'notation', label: 'Dice', hint: 'Such as 2d6+1, d100 or d20-d10.' }],
  plan({ notation }) {
    const { dice, modifier } = readNotation(String(notation));
    return {
      title: String(notation),
      dice: dice.map(({ sides }) => sides),
      read: (faces) => ({
        result: String(dice.reduce((sum, { sign }, place) => sum + sign * (faces[place] ?? 0), modifier)),
      }),
    };
  },
};
