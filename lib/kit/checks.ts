import { poolNotation } from '@/lib/dice/notation';
import { oddsOfTotal, percentOf, shareOf, type Odds } from '@/lib/dice/odds';
import type { Bars } from '@/lib/engine/figures';
import { modifierOf, type Roll, type Tone } from '@/lib/engine/prompts/roll';
import { memo } from '@/lib/memo';
import { clamp, sum } from './numbers';
import { nth, numbersFrom, type RollTable } from './tables';

/** Dice and modifiers that pass by adding up to the target or more. */
export interface Check extends Required<Pick<Roll, 'dice' | 'modifiers'>> {
  target: number;
}

/** Exact odds, with the forms in which they are shown. */
export interface Chance {
  odds: Odds;
  share: number;
  percent: string;
}

export const chanceOf = (odds: Odds): Chance => ({ odds, share: shareOf(odds), percent: percentOf(odds) });

/** For each total that the dice might have to reach, from 1 to one more than they can show. */
const chancesOn = memo((dice: Check['dice']) =>
  numbersFrom(1, sum(dice) + 1).map((needed) => ({
    pass: chanceOf(oddsOfTotal(dice, needed, Infinity)),
    fail: chanceOf(oddsOfTotal(dice, 0, needed - 1)),
  })),
);

export function chancesOf(check: Check): { pass: Chance; fail: Chance } {
  const chances = chancesOn(check.dice);
  return nth(chances, clamp(check.target - modifierOf(check), 1, chances.length));
}

/** "8+ on 2d6 + INT + Pilot". */
export const checkInWords = ({ dice, target, modifiers }: Check): string =>
  [`${target}+ on ${poolNotation({ dice })}`, ...modifiers.map(({ label }) => label)].join(' + ');

/**
 * The check as a table of two rows, so that `rollOn` returns whether it passed. To pass is a triumph and to fail a
 * disaster, unless `only` says that just one of those is at stake.
 */
export const checkTable = (
  { dice, target, modifiers }: Check,
  failure: string,
  success: string,
  only?: Exclude<Tone, 'plain'>,
): Omit<Check, 'target'> & RollTable<boolean> => ({
  dice,
  modifiers,
  rows: [
    { to: target - 1, label: failure, tone: only === 'triumph' ? 'plain' : 'disaster' },
    { from: target, label: success, tone: only === 'disaster' ? 'plain' : 'triumph' },
  ],
  results: [false, true],
});

/** One bar of a chart of odds. */
export const oddsBar = (label: string, odds: Odds, detail?: string): Bars['rows'][number] => ({
  label,
  share: shareOf(odds),
  value: percentOf(odds),
  detail,
});
