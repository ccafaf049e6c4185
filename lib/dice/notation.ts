import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted, quoted } from '@/lib/words';

/** `[6, 6, 4]` reads `2d6 + d4`. */
export function diceNotation(dice: readonly number[]): string {
  return [...new Set(dice)]
    .map((sides) => {
      const count = dice.filter((die) => die === sides).length;
      return `${count > 1 ? count : ''}d${sides}`;
    })
    .join(' + ');
}

/** Dice to add or take away, and a fixed number. */
export interface DiceSum {
  dice: { sides: number; sign: number }[];
  modifier: number;
}

const MOST_MODIFIER = 1_000_000;

function diceIn(count: number, sides: number, sign: number): DiceSum['dice'] {
  if (count < 1) throw new Refusal('Roll at least 1 die of each kind.');
  if (sides === 66 || sides === 666)
    throw new Refusal(`A d${sides} is a d6 for each digit, which Muster cannot roll yet.`);
  if (sides < 2 || sides > LIMITS.sides)
    throw new Refusal(`A die has from 2 to ${counted(LIMITS.sides, 'side')}.`);
  // One past the limit is enough to be refused.
  return Array.from({ length: Math.min(count, LIMITS.dice + 1) }, () => ({ sides, sign }));
}

/** Reads `2d6+1`, `D100`, `d%` or `1d20 − 1d10`. */
export function readNotation(typed: string): DiceSum {
  if (typed.length > LIMITS.name)
    throw new Refusal(`Dice notation is at most ${counted(LIMITS.name, 'character')}.`);
  const text = typed.toLowerCase().replace(/[−–]/g, '-').trim();
  const sum: DiceSum = { dice: [], modifier: 0 };
  for (const term of text ? text.split(/(?=[+-])/) : []) {
    const match = /^([+-]?)\s*(?:(\d*)\s*d\s*(\d+|%)|(\d+))\s*$/.exec(term);
    if (!match) {
      throw new Refusal(
        `${quoted(term.trim())} is neither dice nor a number. Write dice like 2d6+1, joined by + or -.`,
      );
    }
    const [, operator, count, sides, number] = match;
    const sign = operator === '-' ? -1 : 1;
    if (sides) sum.dice.push(...diceIn(Number(count || 1), sides === '%' ? 100 : Number(sides), sign));
    else sum.modifier += sign * Number(number);
  }
  if (sum.dice.length === 0) throw new Refusal('Name some dice to roll, such as 2d6+1.');
  if (sum.dice.length > LIMITS.dice) throw new Refusal(`A roll has at most ${LIMITS.dice} dice.`);
  if (Math.abs(sum.modifier) > MOST_MODIFIER)
    throw new Refusal(`A modifier is at most ${MOST_MODIFIER.toLocaleString('en')} either way.`);
  return sum;
}

export function writeNotation({ dice, modifier }: DiceSum): string {
  const part = (sign: number): string =>
    diceNotation(dice.filter((die) => die.sign === sign).map(({ sides }) => sides)).replaceAll(
      ' + ',
      sign > 0 ? '+' : '-',
    );
  return `${part(1)}${part(-1) && `-${part(-1)}`}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}
