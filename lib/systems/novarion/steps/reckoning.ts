import { EFFECTS } from './effects';
import type { Steps } from '@/lib/engine/prompts';
import type { Roll } from '@/lib/engine/prompts/roll';
import { byTotal, checkTable, figure, nth, rollOn, type TableRoll, gainsOf, type Gain } from '@/lib/kit';
import { memo, perRow } from '@/lib/memo';
import { counted } from '@/lib/words';
import type { Calling, Career, Effect, Outcome, Tables } from '../pack/schema';
import { isCareer } from '../rules/catalogue';
import { checkOf } from '../rules/checks';
import { CONTACT } from '../rules/holdings';
import { isOfficer, rankIn } from '../rules/service';
import { poolOf } from '../rules/table-dice';
import { scoreOf, setScore, type NovarionLife } from '../rules/traits';
import { rowFor } from './entry';
import { outcomeTable, rollOutcome } from './outcomes';
import { agingIn } from './outlook';
import { aged, trouble } from '../story';

/** A retirement benefit that waits for step 6, with the step of the roll that earned it. */
export interface Deferred extends Gain<Effect> {
  cause: string | undefined;
}

const BATCH = {
  title: 'End of the term',
  help: 'Did you come through it whole? Even after a Mishap, you keep all that the term has given you.',
  leadsNowhere: true,
};

/** A total past the end reads the last row. */
const benefitTable = perRow((tables: Tables, { benefits }: Career) => {
  const { rows, results } = outcomeTable(tables, benefits.rows);
  return { results, rows: rows.map((row) => (row === rows.at(-1) ? { ...row, to: undefined } : row)) };
});

function benefitRoll(life: NovarionLife, career: Career, term: number): TableRoll<Outcome> {
  const { perRank, officerBonus } = career.benefits;
  const modifiers = [
    { label: 'Rank', value: perRank * rankIn(life, career) },
    { label: 'Commissioned', value: isOfficer(life, career) ? officerBonus : 0 },
  ];
  return {
    step: `term/${term}/benefit`,
    ...BATCH,
    name: 'Benefit',
    tables: [rowFor(life, career)],
    ...poolOf(career.benefits),
    modifiers: modifiers.filter(({ value }) => value),
    ...benefitTable(life.tables, career),
  };
}

const mishapRoll = (life: NovarionLife, calling: Calling, term: number): TableRoll<boolean> => ({
  step: `term/${term}/mishap`,
  ...BATCH,
  name: 'Avoid a Mishap',
  tables: [rowFor(life, calling)],
  ...checkTable(checkOf(life, calling.mishap), 'Mishap', 'Unscathed', 'disaster'),
});

const yearsTable = memo((tables: Tables) =>
  byTotal(1, figure(tables, 'years-die'), (years) => counted(years, 'year')),
);

const yearsRoll = ({ tables }: NovarionLife, term: number): TableRoll<number> => ({
  step: `term/${term}/years`,
  ...BATCH,
  name: 'Years',
  dice: [figure(tables, 'years-die')],
  ...yearsTable(tables),
});

/** A benefit waits for step 6 if it would change a career roll, or ask a question. */
const mustWait = (life: NovarionLife, effect: Effect): boolean =>
  effect.type === 'contact'
    ? CONTACT.of(life, effect.field) > 0
    : ['skill', 'attribute', 'modifier'].includes(effect.type);

/** Term step 6. Returns the benefits that wait. */
function* earnBenefit(life: NovarionLife, career: Career, term: number, ahead: Roll[]): Steps<Deferred[]> {
  const { rows } = career.benefits;
  const { text, effects } =
    rows.length > 1 ? yield* rollOn(benefitRoll(life, career, term), ahead) : nth(rows, 1);
  life.tell(text);
  const deferred: Deferred[] = [];
  for (const gain of gainsOf(effects, { step: `term/${term}/benefit`, title: `Benefit of term ${term}` })) {
    if (mustWait(life, gain.effect)) deferred.push({ ...gain, cause: life.cause });
    else yield* EFFECTS.applyAll(life, [gain]);
  }
  return deferred;
}

/** Term step 7 and ruling 6. Returns whether it ends the career. */
function* sufferMishap(life: NovarionLife, calling: Calling, term: number): Steps<boolean> {
  const spec = {
    step: `term/${term}/mishap-table`,
    title: `Mishap: ${calling.name}`,
    help: 'Something went wrong. This roll says what.',
    tables: [rowFor(life, calling)],
    ...poolOf(calling.mishaps),
  };
  const { exits = false } = yield* rollOutcome(life, calling.mishaps.rows, spec, 'Mishap');
  life.cause = spec.step;
  life.append('mishap-terms', `${term}`);
  if (exits) life.append('expelled-from', calling.id);
  return exits;
}

/** Term step 8 and ruling 7. */
function age(life: NovarionLife, term: number): void {
  const losses = agingIn(life.tables, term);
  life.cause = `term/${term}/years`;
  for (const [id, loss] of losses) setScore(life, id, scoreOf(life, id) - loss);
  if (losses.length > 0) life.tell(aged(term));
}

/** Term steps 6 to 8, and the years of step 5. No decision lies between their three rolls, so they go as one. */
export function* reckon(
  life: NovarionLife,
  calling: Calling,
  term: number,
): Steps<{ deferred: Deferred[]; expelled: boolean }> {
  const [mishap, years] = [mishapRoll(life, calling, term), yearsRoll(life, term)];
  const deferred = isCareer(calling) ? yield* earnBenefit(life, calling, term, [mishap, years]) : [];
  const safe = yield* rollOn(mishap, [years]);
  if (!safe) life.tell(trouble(term));
  life.add('age', yield* rollOn(years));
  const expelled = !safe && (yield* sufferMishap(life, calling, term));
  age(life, term);
  return { deferred, expelled };
}
