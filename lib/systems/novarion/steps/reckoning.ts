import type { Steps } from '@/lib/engine/prompts';
import { roll, rowsByFace, type Roll } from '@/lib/engine/prompts/roll';
import { memo, perRow } from '@/lib/memo';
import { counted } from '@/lib/words';
import type { Calling, Career, Outcome, Tables } from '../pack/schema';
import { figure, isCareer } from '../rules/catalogue';
import { checkRoll } from '../rules/checks';
import { isOfficer, rankIn } from '../rules/service';
import { poolOf } from '../rules/table-dice';
import { add, scoreOf, setScore, type NovarionLife } from '../rules/traits';
import { short } from '../rules/words';
import { rowFor } from './entry';
import { asHolding, gainsOf, type Gain } from './gains';
import { addHolding } from './holdings';
import { resultFor, rollOutcome, rowsOf } from './outcomes';
import { agingIn } from './outlook';

/** A retirement benefit that waits for step 6, with the step of the roll that earned it. */
export interface Deferred extends Gain {
  cause: string | undefined;
}

const BATCH = {
  title: 'End of the term',
  help: 'Did you come through it whole? Even after a Mishap, you keep all that the term has given you.',
  leadsNowhere: true,
};

/** A total past the end reads the last row. */
const benefitRows = perRow((tables: Tables, { benefits: { rows } }: Career) =>
  rowsOf(tables, rows).map((row, index) => (index < rows.length - 1 ? row : { ...row, to: undefined })),
);

function benefitRoll(life: NovarionLife, career: Career, term: number): Roll {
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
    rows: benefitRows(life.tables, career),
  };
}

const mishapRoll = (life: NovarionLife, calling: Calling, term: number): Roll => ({
  step: `term/${term}/mishap`,
  ...BATCH,
  name: 'Avoid a Mishap',
  tables: [rowFor(life, calling)],
  ...checkRoll(life, calling.mishap, ['Mishap', 'Unscathed']),
});

const yearRows = memo((tables: Tables) =>
  rowsByFace(
    Array.from({ length: figure(tables, 'years-die') }, (_, face) => ({ label: counted(face + 1, 'year') })),
  ),
);

function yearsRoll({ tables }: NovarionLife, term: number): Roll {
  return {
    step: `term/${term}/years`,
    ...BATCH,
    name: 'Years',
    dice: [figure(tables, 'years-die')],
    rows: yearRows(tables),
  };
}

/** Term step 6. A benefit that would change a career roll, or that asks a question, waits for step 6. */
function accumulate(life: NovarionLife, { text, effects }: Outcome, term: number): Deferred[] {
  life.tell(text);
  return gainsOf(effects, { step: `term/${term}/benefit`, title: `Benefit of term ${term}` }).flatMap(
    (gain) => {
      const holding = asHolding(life, gain.effect);
      if (!holding) return { ...gain, cause: life.cause };
      addHolding(life, holding);
      return [];
    },
  );
}

function* earnBenefit(life: NovarionLife, career: Career, term: number, ahead: Roll[]): Steps<Deferred[]> {
  const { rows } = career.benefits;
  const total = rows.length > 1 ? yield* roll(benefitRoll(life, career, term), ahead) : 0;
  return accumulate(life, resultFor(rows, total), term);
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
  const { exits } = yield* rollOutcome(life, calling.mishaps.rows, spec, 'Mishap');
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
  if (losses.length > 0) life.tell(`The years told on ${losses.map(([id]) => short(id)).join(', ')}.`);
}

/** Term steps 6 to 8, and the years of step 5. No decision lies between their three rolls, so they go as one. */
export function* reckon(
  life: NovarionLife,
  calling: Calling,
  term: number,
): Steps<{ deferred: Deferred[]; expelled: boolean }> {
  const [mishap, years] = [mishapRoll(life, calling, term), yearsRoll(life, term)];
  const deferred = isCareer(calling) ? yield* earnBenefit(life, calling, term, [mishap, years]) : [];
  const safe = (yield* roll(mishap, [years])) >= calling.mishap.target;
  add(life, 'age', yield* roll(years));
  const expelled = !safe && (yield* sufferMishap(life, calling, term));
  age(life, term);
  return { deferred, expelled };
}
