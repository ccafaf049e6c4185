import { listIn, numberIn } from '@/lib/engine/life';
import { barred, rowById } from '@/lib/engine/pack';
import { allOf, counted, oneOf } from '@/lib/words';
import type { Calling, Career, Qualification, Row } from '../pack/schema';
import { callingById, focusById, isCareer, skillById } from './catalogue';
import { heldFoci } from './perks';
import { polityOf, scoreOf, skillLevel, type Subject } from './traits';
import { short } from './words';

/** Where each term so far was spent. */
export const termsOf = ({ values, tables }: Subject): Calling[] =>
  listIn(values, 'careers').map((id) => callingById(tables, id));

export const isCommissioned = ({ values }: Subject): boolean => 'commission' in values;

/** Ruling 5: the commissioned track belongs to one career. */
export const isOfficer = ({ values }: Subject, { id }: Calling): boolean => values['officer-in'] === id;

export const rankIn = ({ values }: Subject, { id }: Career): number => numberIn(values, `rank.${id}`);

export const trackIn = (subject: Subject, career: Career): string[] =>
  career.commission && isOfficer(subject, career) ? career.commission.ranks : career.ranks;

export const titleIn = (subject: Subject, career: Career): string =>
  trackIn(subject, career)[rankIn(subject, career) - 1] ?? '';

export const canBePromoted = (subject: Subject, career: Career): boolean =>
  rankIn(subject, career) < trackIn(subject, career).length;

export const commissionOpen = (subject: Subject, career: Career): Career['commission'] =>
  isCommissioned(subject) ? undefined : career.commission;

export const wasExpelled = ({ values }: Subject, { id }: Calling): boolean =>
  listIn(values, 'expelled-from').includes(id);

/** A term in a career counts however it ended. A school counts only for those who finished. */
export const hasServed = (subject: Subject, calling: Calling): boolean =>
  listIn(subject.values, 'careers').includes(calling.id) &&
  (isCareer(calling) || !wasExpelled(subject, calling));

/** Term step 4 and ruling 2. */
export const scheduleOf = (subject: Subject): Row<'schedules'> =>
  rowById(subject.tables.schedules, termsOf(subject).every(isCareer) ? 'standard' : 'schooled');

function meets(subject: Subject, need: Qualification): boolean {
  switch (need.type) {
    case 'attribute':
      return scoreOf(subject, need.attribute) >= need.score;
    case 'skill':
      return (skillLevel(subject, need.skill) ?? -1) >= need.level;
    case 'focus':
      return heldFoci(subject).some(({ focus }) => focus.id === need.focus);
    case 'career':
      return hasServed(subject, callingById(subject.tables, need.career));
    case 'terms':
      return termsOf(subject).length >= need.terms;
    case 'commissioned':
      return isCommissioned(subject);
  }
}

function needInWords(subject: Subject, need: Qualification): string {
  const { tables } = subject;
  switch (need.type) {
    case 'attribute':
      return `${short(need.attribute)} ${need.score} (you have ${scoreOf(subject, need.attribute)})`;
    case 'skill':
      return `${skillById(tables, need.skill).name}-${need.level}`;
    case 'focus':
      return `the ${focusById(tables, need.focus).name} focus`;
    case 'career': {
      const calling = callingById(tables, need.career);
      return isCareer(calling) ? `a term in ${calling.name}` : `graduation from ${calling.name}`;
    }
    case 'terms':
      return `${counted(need.terms, 'term')} behind you`;
    case 'commissioned':
      return 'a Commission';
  }
}

function unqualified(subject: Subject, { name, qualifications, needs }: Calling): string | undefined {
  const unmet = qualifications.filter((need) => !meets(subject, need));
  if (unmet.length === 0 || (needs === 'any' && unmet.length < qualifications.length)) return undefined;
  return `${name} needs ${(needs === 'any' ? oneOf : allOf)(unmet.map((need) => needInWords(subject, need)))}.`;
}

/** Term steps 1, 7 and 9, and ruling 4: why it cannot be tried for the coming term. */
export function whyClosed(subject: Subject, calling: Calling): string | undefined {
  const { id, name } = calling;
  const polity = polityOf(subject);
  const last = termsOf(subject).at(-1);
  if (calling.off) return barred(calling);
  if (id === polity.fallback) return undefined;
  if (!polity.careers.includes(id)) return `${name} is not offered in ${polity.name}.`;
  if (last && !isCareer(calling)) return `${name} can be entered only in the first term.`;
  if (listIn(subject.values, 'failed-entries').includes(id)) {
    return `You failed the Entry to ${name}, and cannot try again.`;
  }
  if (wasExpelled(subject, calling)) return `A Mishap put you out of ${name}, and there is no way back.`;
  if (last?.next && last.id !== id && !last.next.includes(id)) return `${name} cannot follow ${last.name}.`;
  return unqualified(subject, calling);
}
