import { listIn } from '@/lib/engine/life';
import { barred, rowById } from '@/lib/engine/pack';
import { atLeast, whyUnqualified, type Lack } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { Calling, Career, Qualification, Row } from '../pack/schema';
import { callingById, focusById, isCareer } from './catalogue';
import { heldFoci } from './perks';
import { CAREERS, EXPELLED_FROM, FAILED_ENTRIES, RANK } from './record';
import { polityOf, scoreOf, SKILL, type Subject } from './traits';
import { short } from './words';

/** Where the latest term was spent. */
export function lastTerm({ values, tables }: Subject): Calling | undefined {
  const id = listIn(values, CAREERS.id).at(-1);
  return id === undefined ? undefined : callingById(tables, id);
}

export const isCommissioned = ({ values }: Subject): boolean => 'commission' in values;

/** Ruling 5: the commissioned track belongs to one career. */
export const isOfficer = ({ values }: Subject, { id }: Calling): boolean => values['officer-in'] === id;

export const rankIn = (subject: Subject, { id }: Career): number => RANK.of(subject, id);

export const trackIn = (subject: Subject, career: Career): string[] =>
  career.commission && isOfficer(subject, career) ? career.commission.ranks : career.ranks;

export const titleIn = (subject: Subject, career: Career): string =>
  trackIn(subject, career)[rankIn(subject, career) - 1] ?? '';

export const canBePromoted = (subject: Subject, career: Career): boolean =>
  rankIn(subject, career) < trackIn(subject, career).length;

export const commissionOpen = (subject: Subject, career: Career): Career['commission'] =>
  isCommissioned(subject) ? undefined : career.commission;

/** A term in a career counts however it ended. A school counts only for those who finished. */
export const hasServed = (subject: Subject, calling: Calling): boolean =>
  CAREERS.has(subject, calling.id) && (isCareer(calling) || !EXPELLED_FROM.has(subject, calling.id));

/** Term step 4 and ruling 2. */
export const scheduleOf = (subject: Subject): Row<'schedules'> =>
  rowById(subject.tables.schedules, CAREERS.of(subject).every(isCareer) ? 'standard' : 'schooled');

function lackOf(subject: Subject, need: Qualification): Lack {
  const { tables } = subject;
  switch (need.type) {
    case 'attribute':
      return atLeast(short(need.attribute), need.score, scoreOf(subject, need.attribute));
    case 'skill':
      return (
        SKILL.of(subject, need.skill) < need.level && `${SKILL.row(tables, need.skill).name}-${need.level}`
      );
    case 'focus': {
      const focus = focusById(tables, need.focus);
      return !heldFoci(subject).some((held) => held.focus === focus) && `the ${focus.name} focus`;
    }
    case 'career': {
      const calling = callingById(tables, need.career);
      return (
        !hasServed(subject, calling) &&
        `${isCareer(calling) ? 'a term in' : 'graduation from'} ${calling.name}`
      );
    }
    case 'terms':
      return CAREERS.of(subject).length < need.terms && `${counted(need.terms, 'term')} behind you`;
    case 'commissioned':
      return !isCommissioned(subject) && 'a Commission';
  }
}

/** Term steps 1, 7 and 9, and ruling 4: why it cannot be tried for the coming term. */
export function whyClosed(subject: Subject, calling: Calling): string | undefined {
  const { id, name, qualifications, needs } = calling;
  const polity = polityOf(subject);
  const last = lastTerm(subject);
  if (calling.off) return barred(calling);
  if (id === polity.fallback) return undefined;
  if (!polity.careers.includes(id)) return `${name} is not offered in ${polity.name}.`;
  if (last && !isCareer(calling)) return `${name} can be entered only in the first term.`;
  if (FAILED_ENTRIES.has(subject, id)) return `You failed the Entry to ${name}, and cannot try again.`;
  if (EXPELLED_FROM.has(subject, calling.id))
    return `A Mishap put you out of ${name}, and there is no way back.`;
  if (last?.next && last.id !== id && !last.next.includes(id)) return `${name} cannot follow ${last.name}.`;
  return whyUnqualified(
    name,
    qualifications.map((need) => lackOf(subject, need)),
    needs,
  );
}
