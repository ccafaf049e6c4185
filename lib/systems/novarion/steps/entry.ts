import { numberIn, textIn } from '@/lib/engine/life';
import type { Drawn } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { Option } from '@/lib/engine/prompts/pick';
import { roll } from '@/lib/engine/prompts/roll';
import type { Calling, Career, Check } from '../pack/schema';
import { allCallings, callingById, figure, isCareer } from '../rules/catalogue';
import { chanceToPass, checkRoll } from '../rules/checks';
import { termsOf, titleIn, whyClosed } from '../rules/service';
import { add, type NovarionLife } from '../rules/traits';
import { choose, closedLast } from './choose';
import { oddsFacts, prospectus } from './outlook';

export const entryPenalty = (life: NovarionLife): number => numberIn(life.values, 'entry-penalty');

export const rowFor = ({ tables }: NovarionLife, row: Calling): Drawn => ({
  table: isCareer(row) ? tables.careers : tables.schools,
  row,
});

function callingOption(life: NovarionLife, calling: Calling): Option {
  const { id, name: label, text: detail, entry } = calling;
  const closed = whyClosed(life, calling);
  if (closed) return { id, label, closed };
  const penalty = entryPenalty(life);
  const appeal = entry ? chanceToPass(life, entry, penalty).share : 0.3;
  return {
    id,
    label,
    detail,
    group: isCareer(calling) ? 'Careers' : 'Schools: first term only',
    facts: oddsFacts(life, calling, penalty),
    weight: appeal ** 2 * (termsOf(life).at(-1) === calling ? 0.1 : 1),
  };
}

function* chooseCalling(life: NovarionLife, term: number, attempt: number): Steps<Calling> {
  const { tables } = life;
  const penalty = entryPenalty(life);
  const until = life.house['entry-penalty'] === 'term' ? ' until you get in somewhere' : '';
  const stakes = `A failed Entry closes that door for good, and makes later Entries harder${until}.`;
  const id = yield* choose({
    step: `term/${term}/career/${attempt}`,
    title: attempt === 1 ? 'Choose a career' : 'Choose another career',
    help: `These odds are your own${penalty ? `, with −${penalty} on Entry for past failures` : ''}. ${stakes}`,
    tables: [tables.careers, tables.schools],
    ...closedLast(allCallings(tables).map((calling) => callingOption(life, calling))),
    preview: (id) => prospectus(life, callingById(tables, id), penalty),
  });
  return callingById(tables, id);
}

function* rollEntry(life: NovarionLife, calling: Calling, check: Check, step: string): Steps<boolean> {
  const spec = checkRoll(life, check, ['Turned away', 'Accepted']);
  const penalty = entryPenalty(life);
  const total = yield* roll({
    step,
    dice: spec.dice,
    rows: spec.rows,
    title: `Entry: ${calling.name}`,
    help: 'Failing costs no time, but you can never apply here again.',
    tables: [rowFor(life, calling)],
    modifiers: penalty ? [...spec.modifiers, { label: 'Failed Entries', value: -penalty }] : spec.modifiers,
  });
  return total >= check.target;
}

/** Rulings 2 and 8: rank 1, on the commissioned track for its own officers and for a fresh cadet. */
function join(life: NovarionLife, career: Career): void {
  const unplaced = textIn(life.values, 'commission') && !textIn(life.values, 'officer-in');
  if (unplaced && career.military && career.commission) life.set('officer-in', career.id);
  life.set(`rank.${career.id}`, 1);
  life.tell(`Entered ${career.name} as ${titleIn(life, career)}.`);
}

/** Term step 1 and ruling 4. It ends, since each failure closes a career and the fallback has no roll. */
export function* enter(life: NovarionLife, term: number): Steps<Calling> {
  for (let attempt = 1; ; attempt++) {
    const calling = yield* chooseCalling(life, term, attempt);
    const step = `term/${term}/entry/${attempt}`;
    if (calling.entry && !(yield* rollEntry(life, calling, calling.entry, step))) {
      life.append('failed-entries', calling.id);
      add(life, 'entry-penalty', figure(life.tables, 'entry-penalty'));
      life.tell(`Failed the Entry to ${calling.name}.`);
      continue;
    }
    if (life.house['entry-penalty'] === 'term' && entryPenalty(life)) life.set('entry-penalty', undefined);
    if (isCareer(calling)) join(life, calling);
    else life.tell(`Enrolled at ${calling.name}.`);
    return calling;
  }
}
