import { barred, type TableRef, type Table } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import {
  byFace,
  byTotal,
  chooseRow,
  figure,
  inTurn,
  numbersFrom,
  pickRow,
  rollOn,
  rollOnEach,
  type Named,
  type TableRoll,
} from '@/lib/kit';
import { perRow } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { D6, type Column, type Row, type Tables } from '../pack/schema';
import { SKILL, skillNames, type HardNovaLife } from '../traits';
import { schoolsFor } from './training';
import { craft, schooling, workplace } from '../story';

/** Rolls for how many times to roll on the chapter's table, and returns the numbers of those rolls. */
function* rollCount(
  life: HardNovaLife,
  help: string,
  countFor: (face: number) => number,
  tables?: TableRef[],
): Steps<number[]> {
  const face = yield* rollOn({
    step: `${life.chapter.id}/count`,
    title: `${life.chapter.title}: number of rolls`,
    help,
    tables,
    dice: D6,
    ...byTotal(1, 6, (each) => counted(countFor(each), 'roll')),
  });
  return numbersFrom(1, countFor(face));
}

const columnTable = perRow((tables: Tables, { skills }: Column) =>
  byFace(
    skills.map((id) => SKILL.row(tables, id)),
    ({ name }) => name,
  ),
);

const canRise = (life: HardNovaLife, { id, off }: Named): boolean =>
  !off && SKILL.of(life, id) < figure(life.tables, 'highest-skill');

/** Makes the numbered rolls on a column, each raising a skill by one. Returns the names of the skills learned. */
function* rollSkills(
  life: HardNovaLife,
  table: Table,
  column: Column,
  numbers: number[],
): Steps<Set<string>> {
  const { tables, chapter } = life;
  const { rows, results } = columnTable(tables, column);
  const rollAt = (step: string, title: string, help: string): TableRoll<Named> => ({
    step,
    title,
    help,
    tables: [{ table, row: column }],
    dice: D6,
    rows,
    results,
  });
  const learned = new Set<string>();
  const learn = (skill: Named): boolean => {
    if (!canRise(life, skill)) return false;
    SKILL.raise(life, skill.id);
    learned.add(skill.name);
    return true;
  };

  const title = `${chapter.title} (${column.name})`;
  const batch = numbers.map((n) =>
    rollAt(`${chapter.id}/${n}`, title, 'Each roll raises a skill by one level.'),
  );
  const wasted: { step: string; skill: Named }[] = [];
  yield* rollOnEach(batch, (skill, { step }) => {
    if (!learn(skill)) wasted.push({ step, skill });
  });

  // Ruling 6, once the batch is over. If no skill of the column can rise, the level is lost (ruling 10).
  for (const { step, skill } of wasted) {
    const help =
      barred(skill) ?? `${skill.name} came up, but it cannot be above ${figure(tables, 'highest-skill')}.`;
    for (let again = 1; results.some((each) => canRise(life, each)); again++) {
      if (learn(yield* rollOn(rollAt(`${step}/again/${again}`, `${title}, again`, help)))) break;
    }
  }
  return learned;
}

const inWords = (skills: Set<string>): string => allOf([...skills].map(craft)) || 'nothing of use';

/** Step 4, and ruling 2. */
export function* earlyEducation(life: HardNovaLife, background: Column): Steps {
  life.begin(CHAPTERS.earlyEducation);
  const help = 'The die, halved and rounded down, says how many skills you picked up as a child.';
  const numbers = yield* rollCount(life, help, (face) => Math.floor(face / 2));
  const learned = yield* rollSkills(life, life.tables['early-education'], background, numbers);
  life.tell(`As a child, ${learned.size > 0 ? `took to ${inWords(learned)}` : 'had no time for lessons'}.`);
}

/** Ruling 4: one column for all the rolls. */
function* chooseSchool(life: HardNovaLife, background: Column): Steps<Column> {
  const { tables, cause } = life;
  const school = yield* chooseRow({
    step: 'higher-education/column',
    title: 'Course of study',
    help: 'All your Higher Education rolls are made for the course that you choose.',
    tables: [tables['higher-education']],
    rows: schoolsFor(tables, background),
    rollStep: () => 'higher-education/count',
    detail: ({ skills }) => skillNames(tables, skills),
  });
  // Where nothing was asked, the background is what decided it.
  life.set('higher-education', school.id, life.cause === cause ? 'background' : life.cause);
  return school;
}

/** Step 5. */
export function* higherEducation(life: HardNovaLife, background: Column): Steps {
  life.begin(CHAPTERS.higherEducation);
  const school = yield* chooseSchool(life, background);
  const numbers = yield* rollCount(
    life,
    'The die says how many skills your schooling gave you.',
    (face) => face,
  );
  const learned = yield* rollSkills(life, life.tables['higher-education'], school, numbers);
  life.tell(`In youth, ${schooling(school.name)}, and learned ${inWords(learned)}.`);
}

const chooseSector = (
  { tables }: HardNovaLife,
  background: Column,
  asked: { step: string; title: string; suggested?: string; rollStep(): string },
): Steps<Column> =>
  pickRow({
    help: 'Choose where you worked, then roll for what the work taught you.',
    tables: [tables.employment],
    rows: tables.employment.rows,
    closed: ({ name, backgrounds }) =>
      backgrounds.includes(background.id)
        ? undefined
        : `The ${name} sector is not open to the ${background.name} background.`,
    detail: ({ skills }) => skillNames(tables, skills),
    ...asked,
  });

/** Step 6, and rulings 2 and 4. */
export function* earlyEmployment(life: HardNovaLife, species: Row<'species'>, background: Column): Steps {
  life.begin(CHAPTERS.employment);
  const most = species.maxEmploymentRolls;
  const help = `The die says how many skills your first jobs gave you. ${species.name} characters get at most ${most}.`;
  const numbers = yield* rollCount(life, help, (face) => Math.min(face, most), [
    { table: life.tables.species, row: species },
  ]);

  const jobs =
    life.house['one-sector'] && numbers.length > 0
      ? [{ step: 'employment/sector', title: 'Sector for all your jobs', rolls: numbers }]
      : numbers.map((n) => ({
          step: `employment/${n}/sector`,
          title: numbers.length > 1 ? `Sector for job ${n} of ${numbers.length}` : 'Sector for your job',
          rolls: [n],
        }));
  let sector: Column | undefined;
  const learnedIn = new Map<string, Set<string>>();
  for (const { step, title, rolls } of jobs) {
    const asked = { step, title, suggested: sector?.id, rollStep: () => `employment/${rolls[0]}` };
    sector = yield* chooseSector(life, background, asked);
    for (let count = 0; count < rolls.length; count++) life.append('sectors', sector.id);
    const learned = yield* rollSkills(life, life.tables.employment, sector, rolls);
    learnedIn.set(sector.name, new Set([...(learnedIn.get(sector.name) ?? []), ...learned]));
  }
  for (const [index, [name, learned]] of [...learnedIn].entries()) {
    const [place, skills] = [workplace(name), inWords(learned)];
    life.tell(
      index === 0
        ? `The first job was ${place}, and it taught ${skills}.`
        : inTurn(index, `Later, worked ${place}, picking up ${skills}.`, `A spell ${place} added ${skills}.`),
    );
  }
}
