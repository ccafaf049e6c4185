import { oddsOfRanges } from '@/lib/dice/odds';
import { waysOf } from '@/lib/dice/ways';
import { chanceOf, chancesOf, type Chance, type Check } from '@/lib/kit';
import type { Calling, CareerCheck } from '../pack/schema';
import { TWO_D6 } from '../pack/schema/setting';
import { poolOf } from './table-dice';
import { modifierOf, SKILL, skillLevel, type Subject } from './traits';
import { short } from './words';

/** Step 5 and ruling 3: everything listed is added, and an untrained skill adds nothing. */
export const checkOf = (
  subject: Subject,
  { target, attributes, skills }: CareerCheck,
  penalty = 0,
): Check => ({
  dice: TWO_D6,
  target,
  modifiers: [
    ...attributes.map((id) => ({ label: short(id), value: modifierOf(subject, id) })),
    ...skills.map((id) => ({
      label: SKILL.row(subject.tables, id).name,
      value: skillLevel(subject, id) ?? 0,
    })),
    ...(penalty ? [{ label: 'Failed Entries', value: -penalty }] : []),
  ],
});

export const chanceToPass = (subject: Subject, check: CareerCheck, penalty = 0): Chance =>
  chancesOf(checkOf(subject, check, penalty)).pass;

export const chanceOfMishap = (subject: Subject, { mishap }: Calling): Chance =>
  chancesOf(checkOf(subject, mishap)).fail;

/** Of a Mishap, and then a row that ends the career. */
export function chanceOfExit(subject: Subject, calling: Calling): Chance {
  const exits = calling.mishaps.rows.filter((row) => row.exits);
  const exit = oddsOfRanges(waysOf(poolOf(calling.mishaps)), exits);
  const mishap = chanceOfMishap(subject, calling).odds;
  return chanceOf({ ways: mishap.ways * exit.ways, outOf: mishap.outOf * exit.outOf });
}
