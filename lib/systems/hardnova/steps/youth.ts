import { barred, rowById, type Drawn, type Table } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { resultAt, roll, rollBatch, rowsByFace, type Roll } from '@/lib/engine/prompts/roll';
import { perRow } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import { CHAPTERS } from '../chapters';
import { D6, type Column, type Row, type Tables } from '../pack/schema';
import { canRise, columnInWords, figure, shiftSkill, skillName, type HardNovaLife } from '../traits';

const FACES = [1, 2, 3, 4, 5, 6];

/** Rolls for how many times to roll on the chapter's table, and returns the numbers of those rolls. */
function* rollCount(
  life: HardNovaLife,
  help: string,
  countFor: (face: number) => number,
  tables?: Drawn[],
): Steps<number[]> {
  const face = yield* roll({
    step: `${life.chapter.id}/count`,
    title: `${life.chapter.title}: number of rolls`,
    help,
    tables,
    dice: D6,
    rows: rowsByFace(FACES.map((each) => ({ label: counted(countFor(each), 'roll') }))),
  });
  return FACES.slice(0, countFor(face));
}

const columnRows = perRow((tables: Tables, column: Column) =>
  rowsByFace(column.skills.map((id) => ({ label: skillName(tables, id) }))),
);

/** Makes the numbered rolls on a column, each raising a skill by one. Returns the names of the skills learned. */
function* rollSkills(
  life: HardNovaLife,
  table: Table,
  column: Column,
  numbers: number[],
): Steps<Set<string>> {
  const { tables, chapter } = life;
  const rollAt = (step: string, title: string, help: string): Roll => ({
    step,
    title,
    help,
    tables: [{ table, row: column }],
    dice: D6,
    rows: columnRows(tables, column),
  });
  const learned = new Set<string>();
  const learn = (face: number): boolean => {
    const skill = resultAt(column.skills, face);
    if (!canRise(life, skill)) return false;
    shiftSkill(life, skill, 1);
    learned.add(skillName(tables, skill));
    return true;
  };

  const title = `${chapter.title} (${column.name})`;
  const batch = numbers.map((n) =>
    rollAt(`${chapter.id}/${n}`, title, 'Each roll raises a skill by one level.'),
  );
  const wasted: { step: string; skill: Row<'skills'> }[] = [];
  yield* rollBatch(batch, (face, { step }) => {
    if (!learn(face)) wasted.push({ step, skill: rowById(tables.skills, resultAt(column.skills, face)) });
  });

  // Ruling 6, once the batch is over. If no skill of the column can rise, the level is lost (ruling 10).
  for (const { step, skill } of wasted) {
    const help =
      barred(skill) ?? `${skill.name} came up, but it cannot be above ${figure(tables, 'highest-skill')}.`;
    for (let again = 1; column.skills.some((id) => canRise(life, id)); again++) {
      if (learn(yield* roll(rollAt(`${step}/again/${again}`, `${title}, again`, help)))) break;
    }
  }
  return learned;
}

const inWords = (skills: Set<string>): string => allOf(skills) || 'nothing of use';

/** Step 4, and ruling 2. */
export function* earlyEducation(life: HardNovaLife, background: Column): Steps {
  life.begin(CHAPTERS.earlyEducation);
  const help = 'Half a die, rounded down, is how many skills you picked up as a child.';
  const numbers = yield* rollCount(life, help, (face) => Math.floor(face / 2));
  const learned = yield* rollSkills(life, life.tables['early-education'], background, numbers);
  life.tell(`As a child, picked up ${inWords(learned)}.`);
}

/** Ruling 4: one column for all the rolls. */
function* chooseSchool(life: HardNovaLife, background: Column): Steps<Column> {
  const table = life.tables['higher-education'];
  const [first, ...others] = table.rows.filter((row) => row.background === background.id && !row.off);
  if (first && others.length === 0) {
    life.set('higher-education', first.id, 'background');
    return first;
  }
  const id = yield* pick({
    step: 'higher-education/column',
    title: 'Course of study',
    help: 'All your Higher Education rolls are made on the column that you choose.',
    tables: [table],
    options: table.rows
      .filter((row) => row.background === background.id)
      .map((row) => ({
        id: row.id,
        label: row.name,
        detail: columnInWords(life.tables, row),
        closed: barred(row),
      })),
  });
  life.set('higher-education', id);
  return rowById(table, id);
}

/** Step 5. */
export function* higherEducation(life: HardNovaLife, background: Column): Steps {
  life.begin(CHAPTERS.higherEducation);
  const school = yield* chooseSchool(life, background);
  const numbers = yield* rollCount(
    life,
    'One die is how many skills your schooling gave you.',
    (face) => face,
  );
  const learned = yield* rollSkills(life, life.tables['higher-education'], school, numbers);
  life.tell(`${school.name} schooling taught ${inWords(learned)}.`);
}

const sectorOptions = perRow((tables: Tables, background: Column) =>
  tables.employment.rows.map((row) => ({
    id: row.id,
    label: row.name,
    detail: columnInWords(tables, row),
    closed:
      barred(row) ??
      (row.backgrounds.includes(background.id)
        ? undefined
        : `The ${row.name} sector is not open to the ${background.name} background.`),
  })),
);

function* chooseSector(
  life: HardNovaLife,
  background: Column,
  { step, title, suggested }: { step: string; title: string; suggested?: string },
): Steps<Column> {
  const { employment } = life.tables;
  const id = yield* pick({
    step,
    title,
    suggested,
    help: 'Choose where you worked, then roll for what the work taught you.',
    tables: [employment],
    options: sectorOptions(life.tables, background),
  });
  return rowById(employment, id);
}

/** Step 6, and rulings 2 and 4. */
export function* earlyEmployment(life: HardNovaLife, species: Row<'species'>, background: Column): Steps {
  life.begin(CHAPTERS.employment);
  const most = species.maxEmploymentRolls;
  const help = `One die is how many skills your first jobs gave you. ${species.name} characters get at most ${most}.`;
  const numbers = yield* rollCount(life, help, (face) => Math.min(face, most), [
    { table: life.tables.species, row: species },
  ]);

  const jobs =
    life.house['one-sector'] && numbers.length > 0
      ? [{ step: 'employment/sector', title: 'Sector for all your jobs', rolls: numbers }]
      : numbers.map((n) => ({
          step: `employment/${n}/sector`,
          title: `Sector for job ${n} of ${numbers.length}`,
          rolls: [n],
        }));
  let sector: Column | undefined;
  const learnedIn = new Map<string, Set<string>>();
  for (const { step, title, rolls } of jobs) {
    sector = yield* chooseSector(life, background, { step, title, suggested: sector?.id });
    for (let count = 0; count < rolls.length; count++) life.append('sectors', sector.id);
    const learned = yield* rollSkills(life, life.tables.employment, sector, rolls);
    learnedIn.set(sector.name, new Set([...(learnedIn.get(sector.name) ?? []), ...learned]));
  }
  for (const [name, learned] of learnedIn) {
    life.tell(`Worked in the ${name.toLowerCase()} sector, and learned ${inWords(learned)}.`);
  }
}
