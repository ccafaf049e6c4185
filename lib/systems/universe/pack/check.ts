import { idsOf, mustCover, mustDiffer, mustName, type Problems } from './must';
import type { Profession, Tables } from './schema';

const FACES = { lowest: 1, highest: 10 };
const ENVIRONMENTAL = ['environ', 'gravity', 'urban'];

function* mustBePlainSkills(where: string, ids: (string | undefined)[] = [], tables: Tables): Problems {
  yield* mustName(where, ids, tables.skills);
  if (ids.some((id) => id && ENVIRONMENTAL.includes(id))) {
    yield `${where}: environ, gravity and urban cannot be used here.`;
  }
}

function* coverageProblems(tables: Tables): Problems {
  yield* mustCover(tables.heritage, FACES);
  yield* mustCover(tables['civilian-years'], FACES);
  yield* mustCover(tables['study-points'], { lowest: 0, step: 0.5 });
  const { standings, ratings, employment, aging } = tables;
  const points = [tables['initial-points'], tables['skill-points']];
  for (const table of [standings, ratings, employment, aging, tables['benefit-levels'], ...points]) {
    yield* mustCover(table);
  }
}

function* habitatProblems(tables: Tables): Problems {
  const { habitats, environs, gravities, temperatures } = tables;
  for (const { id, contour, feature } of environs.rows) {
    yield* mustName(`${environs.title}, ${id}`, [contour], tables.contours);
    yield* mustName(`${environs.title}, ${id}`, [feature], tables.features);
  }
  const boxes = environs.rows.map(({ contour, feature }) => `${contour} ${feature}`);
  yield* mustDiffer(environs.title, boxes);
  for (const { row, column, environ, gravity, temperature } of habitats.rows) {
    const where = `${habitats.title}, row ${row}, column ${column}`;
    yield* mustName(where, [environ], environs);
    yield* mustName(where, [gravity], gravities);
    yield* mustName(where, [temperature], temperatures);
  }
  const cells = habitats.rows.map(({ row, column }) => `row ${row}, column ${column}`);
  yield* mustDiffer(habitats.title, cells);
  const rows = habitats.rows.map(({ row }) => row);
  if (cells.length !== (Math.max(...rows) - Math.min(...rows) + 1) * FACES.highest) {
    yield `${habitats.title}: every row, from the first to the last, needs all ten columns.`;
  }
}

function* deepSpaceProblems(tables: Tables): Problems {
  const { title, rows } = tables['deep-space'];
  if (rows.length > 1) yield `${title} has only one row.`;
  for (const { gravity, temperature, gravityLevels, skills } of rows) {
    const listed = gravityLevels.map((each) => each.gravity);
    yield* mustName(title, [gravity, ...listed], tables.gravities);
    yield* mustDiffer(title, listed);
    if (listed.length < tables.gravities.rows.length) yield `${title}: every gravity needs a level.`;
    yield* mustName(title, [temperature], tables.temperatures);
    yield* mustBePlainSkills(title, skills, tables);
  }
}

function* skillProblems(tables: Tables): Problems {
  const { fields, skills, subskills, 'subskill-points': points } = tables;
  yield* mustName('The rules need a skill', [...ENVIRONMENTAL, 'navigation', 'pilot'], skills);
  for (const row of fields.rows) {
    yield* mustName(`${fields.title}, ${row.id}`, row.skills, skills);
    yield* mustName(`${fields.title}, ${row.id}`, row.excludes, fields);
    if (row.excludes?.includes(row.id)) yield `${fields.title}, ${row.id}: a field cannot exclude itself.`;
  }
  for (const row of subskills.rows) {
    yield* mustBePlainSkills(`${subskills.title}, ${row.id}`, [row.skill, row.fromSkill], tables);
    yield* mustName(`${subskills.title}, ${row.id}`, [row.fromSubskill], subskills);
  }
  const vehicles = skills.rows.filter(({ id }) => subskills.rows.some(({ skill }) => skill === id));
  const highest = Math.max(...vehicles.map(({ max }) => max));
  if (points.rows.length < highest || points.rows.some(({ level }, index) => level !== index + 1)) {
    yield `${points.title} needs a row for each level from 1 to ${highest}, in order.`;
  }
}

const isOpenToAll = (row: Profession): boolean =>
  [row.study, row.notStudied, row.min, row.max, row.homeGravityNot].every(
    (needs = {}) => Object.keys(needs).length === 0,
  ) &&
  !row.minWealth &&
  !row.minUrban &&
  row.wealthBelow === undefined;

function* professionProblems(tables: Tables): Problems {
  const { professions, gravities } = tables;
  if (!professions.rows.some(isOpenToAll)) yield `${professions.title}: one must have no prerequisites.`;
  for (const row of professions.rows) {
    const where = `${professions.title}, ${row.id}`;
    const required = (row.mustBuy ?? []).map(({ skill }) => skill);
    const free = (row.freeGravity ?? []).map(({ gravity }) => gravity);
    yield* mustName(where, [...(row.study ?? []).flat(), ...(row.notStudied ?? [])], tables.fields);
    yield* mustName(where, [...(row.homeGravityNot ?? []), ...(row.onlyGravities ?? []), ...free], gravities);
    yield* mustName(where, row.skills, tables.skills);
    yield* mustDiffer(where, required);
    const limited = [...required, ...(row.oneLevelOnly ?? [])];
    yield* mustBePlainSkills(where, limited, tables);
    const stranger = limited.find((id) => !row.skills.includes(id));
    if (stranger) yield `${where}: "${stranger}" is not among its skills.`;
  }
}

function* careerProblems({ careers, employment, 'skill-points': points }: Tables): Problems {
  const lengths = careers.rows.map(({ years }) => years);
  yield* mustDiffer(careers.title, lengths);
  const columns = `needs a figure for each row of ${careers.title}`;
  for (const [index, { years }] of employment.rows.entries()) {
    const where = `${employment.title}, row ${index + 1}`;
    if (years.length !== lengths.length) yield `${where}: it ${columns}.`;
    const stranger = years.find((worked) => !lengths.includes(worked));
    if (stranger !== undefined) yield `${where}: ${stranger} years is not in the table ${careers.title}.`;
  }
  for (const [index, row] of points.rows.entries()) {
    if (row.points.length !== lengths.length) yield `${points.title}, row ${index + 1}: it ${columns}.`;
  }
}

function* benefitProblems(tables: Tables): Problems {
  const { benefits, professions, 'benefit-levels': levels, 'benefit-choices': choices } = tables;
  for (const { profession, level, choice } of benefits.rows) {
    const where = `${benefits.title}, ${profession} ${level}`;
    yield* mustName(where, [profession], professions);
    yield* mustName(where, [level], levels);
    yield* mustName(where, [choice], choices);
  }
  const listed = benefits.rows.map(({ profession, level }) => `${profession} ${level}`);
  yield* mustDiffer(benefits.title, listed);
  for (const profession of idsOf(professions.rows)) {
    const missing = idsOf(levels.rows).find((level) => !listed.includes(`${profession} ${level}`));
    if (missing) yield `${benefits.title} has no row for ${profession} at level ${missing}.`;
  }
  for (const { id, options } of choices.rows) yield* mustDiffer(`${choices.title}, ${id}`, idsOf(options));
}

/** What would leave the procedure with a broken reference, or a player with no legal answer. */
export function* packProblems(tables: Tables, figures: string[], characteristics: string[]): Problems {
  for (const { title, rows } of Object.values(tables)) {
    const ids = rows.flatMap((row) => ('id' in row ? row.id : []));
    yield* mustDiffer(title, ids);
  }
  yield* mustName('A figure is missing', figures, tables.figures);
  yield* mustName('A characteristic is missing', characteristics, tables.characteristics);
  for (const { id, name, value } of tables.figures.rows) {
    const [least, most] = [id === 'lowest-environ' ? -100 : 0, id === 'influence-cost' ? Infinity : 100];
    if (value < least || value > most) yield `${tables.figures.title}: ${name} cannot be ${value}.`;
  }
  yield* coverageProblems(tables);
  yield* habitatProblems(tables);
  yield* deepSpaceProblems(tables);
  yield* skillProblems(tables);
  yield* professionProblems(tables);
  yield* careerProblems(tables);
  yield* benefitProblems(tables);
}
