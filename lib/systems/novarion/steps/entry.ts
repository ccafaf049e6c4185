import { textIn } from '@/lib/engine/life';
import type { TableRef } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { checkTable, chooseRow, figure, rollOn } from '@/lib/kit';
import type { Calling, Career, CareerCheck } from '../pack/schema';
import { allCallings, isCareer } from '../rules/catalogue';
import { chanceToPass, checkOf } from '../rules/checks';
import { AGE, ENTRY_PENALTY, RANK } from '../rules/record';
import { lastTerm, titleIn, whyClosed } from '../rules/service';
import type { NovarionLife } from '../rules/traits';
import { oddsFacts, prospectus } from './outlook';
import { accepted, turnedAway } from '../story';

export const rowFor = ({ tables }: NovarionLife, row: Calling): TableRef => ({
  table: isCareer(row) ? tables.careers : tables.schools,
  row,
});

/** The automatic player favours an Entry that it is likely to pass, and seldom goes straight back. */
function appealOf(life: NovarionLife, calling: Calling, penalty: number): number {
  const chance = calling.entry ? chanceToPass(life, calling.entry, penalty).share : 0.3;
  return chance ** 2 * (lastTerm(life) === calling ? 0.1 : 1);
}

function chooseCalling(life: NovarionLife, term: number, attempt: number): Steps<Calling> {
  const { tables } = life;
  const penalty = ENTRY_PENALTY.of(life);
  const until = life.house['entry-penalty'] === 'term' ? ' until you get in somewhere' : '';
  const stakes = `A failed Entry closes that door for good, and makes later Entries harder${until}.`;
  return chooseRow({
    step: `term/${term}/career/${attempt}`,
    title: attempt === 1 ? 'Choose a career' : 'Choose another career',
    help: `These odds are your own${penalty ? `, with −${penalty} on Entry for past failures` : ''}. ${stakes}`,
    tables: [tables.careers, tables.schools],
    rows: allCallings(tables),
    closed: (calling) => whyClosed(life, calling),
    closedLast: true,
    group: (calling) => (isCareer(calling) ? 'Careers' : 'Schools: first term only'),
    weight: (calling) => appealOf(life, calling, penalty),
    detail: ({ text }) => text,
    facts: (calling) => oddsFacts(life, calling, penalty),
    rollStep: ({ entry }) => entry && `term/${term}/entry/${attempt}`,
    preview: (calling) => prospectus(life, calling, penalty),
  });
}

const rollEntry = (life: NovarionLife, calling: Calling, check: CareerCheck, step: string): Steps<boolean> =>
  rollOn({
    step,
    title: `Entry: ${calling.name}`,
    help: 'Failing costs no time, but you can never apply here again.',
    tables: [rowFor(life, calling)],
    ...checkTable(checkOf(life, check, ENTRY_PENALTY.of(life)), 'Turned away', 'Accepted'),
  });

/** Rulings 2 and 8: rank 1, on the commissioned track for its own officers and for a fresh cadet. */
function join(life: NovarionLife, career: Career): void {
  const unplaced = textIn(life.values, 'commission') && !textIn(life.values, 'officer-in');
  if (unplaced && career.military && career.commission) life.set('officer-in', career.id);
  life.set(RANK.valueId(career.id), 1);
}

/** Term step 1 and ruling 4. It ends, since each failure closes a career and the fallback has no roll. */
export function* enter(life: NovarionLife, term: number): Steps<Calling> {
  for (let attempt = 1; ; attempt++) {
    const calling = yield* chooseCalling(life, term, attempt);
    const step = `term/${term}/entry/${attempt}`;
    const application = { name: calling.name, term, attempt, age: AGE.of(life) };
    if (calling.entry && !(yield* rollEntry(life, calling, calling.entry, step))) {
      life.append('failed-entries', calling.id);
      life.add('entry-penalty', figure(life.tables, 'entry-penalty'));
      life.tell(turnedAway(application));
      continue;
    }
    if (life.house['entry-penalty'] === 'term' && ENTRY_PENALTY.of(life))
      life.set('entry-penalty', undefined);
    if (isCareer(calling)) join(life, calling);
    life.tell(accepted(application, isCareer(calling) ? titleIn(life, calling) : undefined));
    return calling;
  }
}
