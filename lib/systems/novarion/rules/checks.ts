import { oddsOfRanges, oddsOfTotal, percentOf, shareOf, type Odds } from '@/lib/dice/odds';
import { waysOf } from '@/lib/dice/ways';
import type { Roll } from '@/lib/engine/prompts/roll';
import { memo } from '@/lib/memo';
import type { Calling, Check } from '../pack/schema';
import { TWO_D6 } from '../pack/schema/setting';
import { skillById } from './catalogue';
import { poolOf } from './table-dice';
import { clamp, modifierOf, skillLevel, sum, type Subject } from './traits';
import { short } from './words';

/** Exact odds, with the forms in which they are shown. */
export interface Chance {
  odds: Odds;
  share: number;
  percent: string;
}

const chance = (odds: Odds): Chance => ({ odds, share: shareOf(odds), percent: percentOf(odds) });

const chances = new Map<number, Chance>();

/** Of 2d6 coming to a total in that range. Every career on offer needs four of these, so they are kept. */
function chanceOfTotal(least: number, most: number): Chance {
  const [from, to] = [clamp(least, 2, 13), clamp(most, 1, 12)];
  const key = from * 100 + to;
  const known = chances.get(key) ?? chance(oddsOfTotal(TWO_D6, from, to));
  chances.set(key, known);
  return known;
}

/** Step 5 and ruling 3: everything listed is added, and an untrained skill adds nothing. */
const modifiersOf = (subject: Subject, { attributes, skills }: Check): { label: string; value: number }[] => [
  ...attributes.map((id) => ({ label: short(id), value: modifierOf(subject, id) })),
  ...skills.map((id) => ({ label: skillById(subject.tables, id).name, value: skillLevel(subject, id) ?? 0 })),
];

const needed = (subject: Subject, { target, attributes, skills }: Check): number =>
  target -
  sum(attributes.map((id) => modifierOf(subject, id))) -
  sum(skills.map((id) => skillLevel(subject, id) ?? 0));

export const chanceToPass = (subject: Subject, check: Check, penalty = 0): Chance =>
  chanceOfTotal(needed(subject, check) + penalty, Infinity);

export const chanceOfMishap = (subject: Subject, { mishap }: Calling): Chance =>
  chanceOfTotal(-Infinity, needed(subject, mishap) - 1);

const oddsOfExitRow = memo(({ mishaps }: Calling): Odds => {
  const exits = mishaps.rows.filter((row) => row.exits);
  return oddsOfRanges(waysOf(poolOf(mishaps)), exits);
});

/** Of a Mishap, and then a row that ends the career. */
export function chanceOfExit(subject: Subject, calling: Calling): Chance {
  const [mishap, exit] = [chanceOfMishap(subject, calling).odds, oddsOfExitRow(calling)];
  return chance({ ways: mishap.ways * exit.ways, outOf: mishap.outOf * exit.outOf });
}

/** "8+ on 2d6 + INT + Pilot". */
export const checkInWords = (subject: Subject, check: Check): string =>
  [`${check.target}+ on 2d6`, ...modifiersOf(subject, check).map(({ label }) => label)].join(' + ');

export const checkRoll = (
  subject: Subject,
  check: Check,
  [failure, success]: readonly [string, string],
): Required<Pick<Roll, 'dice' | 'modifiers' | 'rows'>> => ({
  dice: TWO_D6,
  modifiers: modifiersOf(subject, check),
  rows: [
    { to: check.target - 1, label: failure },
    { from: check.target, label: success },
  ],
});
