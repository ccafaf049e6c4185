import type { Fact } from '@/lib/engine/figures';
import type { Steps } from '@/lib/engine/prompts';
import { roll } from '@/lib/engine/prompts/roll';
import { byRange, chooseRow, figure, nth, numbersFrom, rowAt } from '@/lib/kit';
import { counted } from '@/lib/words';
import { D10 } from '../dice';
import type { Profession, Row, Tables } from '../pack/schema';
import { CHARACTERISTIC, type UniverseLife } from '../traits';

/** A length of career. */
export type Career = Row<'careers'>;

const FACES = numbersFrom(1, D10[0]);

/** The figure in a career's column of the Employment or the Skill Point Table. */
export const inColumn = ({ careers }: Tables, career: Career, figures: number[]): number =>
  nth(figures, careers.rows.indexOf(career) + 1);

/** Ruling 8: a roll under 1 reads as 1. */
function careerWorked(tables: Tables, declared: Career, total: number): Career {
  const years = inColumn(tables, declared, rowAt(tables.employment, Math.max(1, total)).years);
  return tables.careers.rows.find((career) => career.years === years) ?? declared;
}

const penaltyOf = (life: UniverseLife): number =>
  life.values['family-influence'] ? figure(life.tables, 'influence-penalty') : 0;

/** 7.3: a civilian ages through the idle years too. */
const ageAfter = (tables: Tables, { military }: Profession, declared: number, worked: number): number =>
  figure(tables, 'starting-age') + (military ? worked : declared);

function rangeOf(numbers: number[]): string {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return least === most ? String(least) : `${least}–${most}`;
}

/** The least and the most that a declaration can lead to. */
function outlookOf(life: UniverseLife, profession: Profession, declared: Career): Fact[] {
  const { tables } = life;
  const careers = profession.noEmploymentRoll
    ? [declared]
    : FACES.map((face) => careerWorked(tables, declared, face - penaltyOf(life)));
  const ages = careers.map(({ years }) => ageAfter(tables, profession, declared.years, years));
  const bonus = CHARACTERISTIC.of(life, 'in') + profession.skillPointModifier;
  const agingFrom = figure(tables, 'aging-from');
  const points: number[] = [];
  const losses: number[] = [];
  for (const face of [1, D10[0]]) {
    const row = rowAt(tables['skill-points'], face + bonus);
    for (const career of careers) points.push(inColumn(tables, career, row.points));
    for (const age of ages) losses.push(age < agingFrom ? 0 : rowAt(tables.aging, face + age).points);
  }
  // WAROW 7.3 moves these two alone.
  const shifts =
    life.house['civilian-years'] && !profession.military
      ? FACES.map((face) => rowAt(tables['civilian-years'], face).years)
      : [0];
  const shifted = (numbers: number[]): number[] =>
    numbers.flatMap((number) => shifts.map((shift) => Math.max(0, number + shift)));
  return [
    { label: 'Worked', value: rangeOf(shifted(careers.map(({ years }) => years))) },
    { label: 'Age', value: rangeOf(shifted(ages)) },
    { label: 'Skill points', value: rangeOf(points) },
    { label: 'Skill cap', value: rangeOf(careers.map(({ highestSkill }) => highestSkill)) },
    { label: 'Aging loss', value: rangeOf(losses) },
  ];
}

function* declareYears(life: UniverseLife, profession: Profession): Steps<Career> {
  const { careers, employment, aging, 'skill-points': points } = life.tables;
  const luck = profession.noEmploymentRoll ? '' : ' A die then says how many of them you found work for.';
  const { career } = yield* chooseRow({
    step: 'declared-years',
    title: 'Years in the profession',
    help: `More years bring more skills and better benefits, but age wears the body down.${luck}`,
    tables: [careers, employment, aging, points],
    rows: careers.rows.map((career) => ({
      id: String(career.years),
      name: counted(career.years, 'year'),
      career,
    })),
    rollStep: () => (profession.noEmploymentRoll ? undefined : 'employment'),
    facts: ({ career }) => outlookOf(life, profession, career),
  });
  return career;
}

/** What was worked, and what would have been without the penalty for family influence. */
function* rollEmployment(
  life: UniverseLife,
  profession: Profession,
  declared: Career,
): Steps<[Career, Career]> {
  const { tables } = life;
  if (profession.noEmploymentRoll) return [declared, declared];
  const penalty = penaltyOf(life);
  const total = yield* roll({
    step: 'employment',
    title: 'Employment',
    help: profession.military
      ? 'How long the service kept you. You age only by the years that you served.'
      : 'How many of those years you had work. You age by all of them.',
    tables: [tables.employment],
    dice: D10,
    graded: true,
    modifiers: penalty > 0 ? [{ label: 'Family influence', value: -penalty }] : undefined,
    ...byRange(tables.employment.rows, ({ years }) => counted(inColumn(tables, declared, years), 'year')),
  });
  return [careerWorked(tables, declared, total), careerWorked(tables, declared, total + penalty)];
}

/** 7.3. Returns the length of career that was worked. */
export function* findEmployment(life: UniverseLife, profession: Profession): Steps<Career> {
  const declared = yield* declareYears(life, profession);
  life.set('declared-years', declared.years);
  const declaration = life.cause;
  const [worked, unaided] = yield* rollEmployment(life, profession, declared);
  life.set('years', worked.years);
  const age = ageAfter(life.tables, profession, declared.years, worked.years);
  life.set('age', age, profession.military ? life.cause : declaration);
  if (worked !== unaided) {
    life.credit('years', 'family-influence');
    if (profession.military) life.credit('age', 'family-influence');
  }
  return worked;
}
