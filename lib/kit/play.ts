import { percentOf, type Odds } from '@/lib/dice/odds';
import type { Figure } from '@/lib/engine/figures';
import { ticked, type Field } from '@/lib/engine/play/fields';
import type { MoveResult, Plan } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import type { Choices } from '@/lib/ledger/play-entries';
import { signed } from '@/lib/words';
import { sum } from './numbers';

// What rolls in play share.

/** Something that is added to a roll. */
export interface Bonus {
  label: string;
  value: number;
}

export const bonusTotal = (bonuses: readonly Bonus[]): number => sum(bonuses.map(({ value }) => value));

/** A whole number that starts at 0. */
export const numberField = (id: string, label: string, hint: string, min = -10, max = 10): Field => ({
  kind: 'number',
  id,
  label,
  hint,
  min,
  max,
  initial: 0,
});

/** No field, where there is nothing to tick. */
export const tickFields = (id: string, label: string, options: readonly Offer[]): Field[] =>
  options.length > 0 ? [{ kind: 'some', id, label, options }] : [];

export const tickedAmong = <Item extends { id: string }>(
  items: readonly Item[],
  choice: Choices[string] | undefined,
): Item[] => items.filter(({ id }) => ticked(choice).includes(id));

/** "Rolled 5 and 3, Fix +1, INT −1." */
export const workings = (faces: readonly number[], bonuses: readonly Bonus[]): string =>
  `${[`Rolled ${faces.join(' and ')}`, ...bonuses.map(({ label, value }) => `${label} ${signed(value)}`)].join(', ')}.`;

/** "Passed", then `how`. */
export const passOrFail = (passed: boolean, how: string): Pick<MoveResult, 'result' | 'tone'> => ({
  result: `${passed ? 'Passed' : 'Failed'}${how}`,
  tone: passed ? 'good' : 'bad',
});

export const against = (total: number, target: number): Pick<MoveResult, 'result' | 'tone'> =>
  passOrFail(total >= target, `, ${total} against ${target}`);

/** What the dice must show, and the chance that they do. */
export const chanceFigure = (title: string, label: string, value: string, odds: Odds): Figure => ({
  kind: 'facts',
  title,
  rows: [
    { label, value },
    { label: 'Chance', value: percentOf(odds) },
  ],
});

/** A move that rolls nothing, and only changes something. */
export const withoutDice = (title: string, result: MoveResult): Plan => ({
  title,
  dice: [],
  read: () => result,
});
