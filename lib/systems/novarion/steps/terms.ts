import { EFFECTS } from './effects';
import type { Steps } from '@/lib/engine/prompts';
import { choose, figure } from '@/lib/kit';
import { spelled, withArticle } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { REVISION_1_TERM_LIMIT } from '../house-rules';
import type { Calling, Career, School } from '../pack/schema';
import { isCareer } from '../rules/catalogue';
import { AGE, ENTRY_PENALTY } from '../rules/record';
import { titleIn, whyClosed } from '../rules/service';
import type { NovarionLife } from '../rules/traits';
import { advance } from './advancement';
import { classOutlook } from './class';
import { enter, rowFor } from './entry';
import { finalGrowth, grow, learn } from './growth';
import { record } from './numbers';
import { agingIn, comingTerm, oddsGrid, stayingOdds } from './outlook';
import { reckon, type Deferred } from './reckoning';
import { stayedOn, walkOfLife } from '../story';

export interface Retirement {
  career: Career;
  deferred: Deferred[];
}

/** Ruling 2. */
function graduate(life: NovarionLife, school: School, term: number): void {
  if (school.commissions) life.set('commission', school.id, `term/${term}/mishap`);
  life.tell(school.commissions ? 'At last, graduated as an officer.' : 'At last, took a degree.');
}

/** Term steps 2 to 8. A school has one Growth roll in place of steps 2 to 6 (ruling 2). */
function* serve(life: NovarionLife, calling: Calling, term: number): ReturnType<typeof reckon> {
  const from = AGE.of(life);
  const joined = life.cause;
  life.append('careers', calling.id);
  life.set('terms', term);
  life.caption(calling.name);

  const growthRolls = isCareer(calling) ? yield* advance(life, calling, term) : 1;
  if (isCareer(calling)) yield* learn(life, calling, term, joined);
  yield* grow(life, calling, term, growthRolls);
  const result = yield* reckon(life, calling, term);
  if (!isCareer(calling) && !result.expelled) graduate(life, calling, term);

  const title = isCareer(calling) ? `, ${titleIn(life, calling)}` : '';
  life.caption(`${calling.name}${title} · age ${from} to ${AGE.of(life)}`);
  return result;
}

/** Term step 9 and ruling 8. */
function crossroads(life: NovarionLife, career: Career, term: number, expelled: boolean): Steps<string> {
  const { tables } = life;
  const { rows } = tables.careers;
  const isOpen = (row: Career): boolean => (expelled || row !== career) && !whyClosed(life, row);
  const ages = agingIn(tables, term + 1).length > 0;
  const cost = ages ? 'In the next, age will lower your attributes.' : 'Age will not weaken you in the next.';
  const appetite = term === 1 ? 8 : ages ? 0.9 : 2.2;
  return choose({
    step: `term/${term}/next`,
    title: expelled ? 'Start again, or set out?' : 'Another term?',
    help: `You are ${AGE.of(life)}. Each term adds to your benefits and risks a Mishap. ${cost}`,
    tables: [rowFor(life, career), tables.aging],
    options: [
      {
        id: 'stay',
        label: `Stay in ${career.name}`,
        detail: `Go on as ${withArticle(titleIn(life, career))}, with no Entry roll.`,
        closed: expelled ? `A Mishap has put you out of ${career.name}.` : undefined,
        weight: appetite * 0.75,
      },
      {
        id: 'change',
        label: 'Change career',
        detail: 'Apply somewhere new, and start at rank 1.',
        closed: rows.some(isOpen) ? undefined : 'No other career is open to you.',
        weight: appetite * (expelled ? 0.8 : 0.25),
      },
      { id: 'leave', label: 'Become an adventurer', detail: 'Take your benefits and one last Growth roll.' },
    ],
    figures: () => [...(expelled ? [] : [stayingOdds(life, career)]), comingTerm(life)],
    preview: (id) =>
      id === 'change'
        ? [oddsGrid(life, rows.filter(isOpen), ENTRY_PENALTY.of(life))]
        : id === 'leave'
          ? [classOutlook(life)]
          : [],
  });
}

/** Half of what a ledger holds. The rest is room to finish the character, and for undoing and rolling again. */
const MOST_STEPS = 1_000;

/** Whether no more terms can be served. If so, it adds the reason to the story. */
function mustStop(life: NovarionLife, term: number, deferred: readonly Deferred[]): boolean {
  const limit = life.house['max-terms'];
  if (limit === null) {
    if (life.steps + deferred.length < MOST_STEPS) return false;
    life.tell('Muster has no room to record another term.');
    return true;
  }
  if (term < limit) return false;
  life.tell(`This campaign allows no more than ${spelled(limit, 'term')}.`);
  if (life.revision > 1 || limit !== REVISION_1_TERM_LIMIT) life.credit('terms', 'max-terms');
  return true;
}

/** Step 5. */
export function* liveTerms(life: NovarionLife): Steps<Retirement> {
  const deferred: Deferred[] = [];
  let staying: Career | undefined;
  for (let term = 1; ; term++) {
    life.begin({ ...CHAPTERS.term, title: `Term ${term}`, era: `Term ${term}` });
    if (term === 1) record(life, { age: figure(life.tables, 'starting-age') });
    if (staying) life.tell(stayedOn(staying.name, term, AGE.of(life)));
    const calling: Calling = staying ?? (yield* enter(life, term));
    const result = yield* serve(life, calling, term);
    deferred.push(...result.deferred);
    // Ruling 2: a career must follow a school.
    if (!isCareer(calling)) continue;
    const next: string = mustStop(life, term, deferred)
      ? 'leave'
      : yield* crossroads(life, calling, term, result.expelled);
    if (next === 'leave') return { career: calling, deferred };
    staying = next === 'stay' ? calling : undefined;
  }
}

/** Step 6 and ruling 9. */
export function* retire(life: NovarionLife, { career, deferred }: Retirement): Steps {
  // It is told as the end of the last term.
  life.begin({ ...CHAPTERS.retirement, era: life.chapter.era });
  for (const gain of deferred) yield* EFFECTS.applyAll(life, [gain], gain.cause);
  yield* finalGrowth(life, career);
  life.tell(`At ${AGE.of(life)}, left ${walkOfLife(career.name)} for good.`);
}
