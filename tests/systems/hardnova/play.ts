import { parsePack } from '@/lib/packs/inspect';
import { answerProblem } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';
import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import { SCHOOLS } from './book';

/** The values under a prefix, such as `skill.`, by the rest of their ids. */
export const under = (values, prefix) =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([id]) => id.startsWith(prefix))
      .map(([id, value]) => [id.slice(prefix.length), value]),
  );

/**
 * Plays a script, which gives a face or an answer for each step id, up to the first step that it leaves out.
 * Throws on an answer that the server would refuse, and on a scripted step that is never reached.
 */
export function play(script, { house = {}, pack = hardnova.pack } = {}) {
  const asked = {};
  const { life, prompt } = run(pin(hardnova, house, pack), (next) => {
    asked[next.step] = next;
    const reply = script[next.step];
    if (reply === undefined) return undefined;
    if (next.kind === 'roll') return [reply];
    const problem = answerProblem(next, reply);
    if (problem) throw new Error(problem);
    return reply;
  });
  const missed = Object.keys(script).filter((step) => script[step] !== undefined && !asked[step]);
  if (missed.length > 0) throw new Error(`Never reached ${missed.join(', ')}; stopped at ${prompt?.step}`);
  const { values } = life;
  return {
    life,
    values,
    asked,
    next: prompt,
    skills: under(values, 'skill.'),
    abilities: under(values, 'ability.'),
    sheet: hardnova.sheet(values, pack.tables),
  };
}

export const openIn = (prompt) =>
  prompt.options
    .filter(({ closed }) => !closed)
    .map(({ id }) => id)
    .sort();

export const rowOf = (table, id) => table.rows.find((row) => row.id === id);

export const itemsOf = (sheet, title) => sheet.sections.find((section) => section.title === title).items;

/** The built-in pack after a GM's edit, checked as an upload is. */
export function edited(edit) {
  const pack = structuredClone(hardnova.pack);
  edit(pack.tables, pack);
  return parsePack(hardnova.packSchema, pack);
}

export const withFigure = (id, value) => edited((tables) => (rowOf(tables.figures, id).value = value));

/** The count die and the rolls that follow it, for a table that needs no choice between them. */
export const rolls = (table, count, faces) => ({
  [`${table}/count`]: count,
  ...Object.fromEntries(faces.map((face, index) => [`${table}/${index + 1}`, face])),
});

export const ABILITIES = { fitness: 5, awareness: 3, creativity: 1, reasoning: 2, influence: 1 };

/** Steps 1 to 3. */
export const born = (background, { species = 'human', sex = undefined } = {}) => ({
  species,
  abilities: ABILITIES,
  sex,
  background,
});

/** Steps 1 to 4 with no skill learned, and the choice of a column where there is one. */
export const enrolled = (background, { school = SCHOOLS[background][0], ...origin } = {}) => ({
  ...born(background, origin),
  'early-education/count': 1,
  'higher-education/column': SCHOOLS[background].length > 1 ? school : undefined,
});

/** Steps 1 to 5, with one level in the first skill of the school. */
export const schooled = (background, origin = {}) => ({
  ...enrolled(background, origin),
  ...rolls('higher-education', 1, [1]),
});

/** Steps 1 to 6, with a level of Seduction besides. */
export const employed = (background, origin = {}) => ({
  ...schooled(background, origin),
  'employment/1/sector': 'rogue',
  ...rolls('employment', 1, [6]),
});

/** Steps 1 to 7, ending with `SOLDIER_SKILLS`. */
export const SOLDIER = {
  ...employed('military'),
  training: { athletics: 7, brawling: 6, firearms: 5, melee: 3, gunnery: 2, scanning: 2 },
};

export const SOLDIER_SKILLS = {
  athletics: 8,
  brawling: 6,
  firearms: 5,
  melee: 3,
  gunnery: 2,
  scanning: 2,
  seduction: 1,
};

export const DONE = 'gimmicks.done';

/** Step 8: each trade is a gimmick with the answers that follow it, such as `['fame', { cost: … }]`. */
export const trades = (...list) =>
  Object.fromEntries(
    list.flatMap(([gimmick, answers = {}], index) => [
      [`gimmick/${index + 1}`, gimmick],
      ...Object.entries(answers).map(([part, answer]) => [`gimmick/${index + 1}/${part}`, answer]),
    ]),
  );

/** The soldier's whole life, with these trades and then this event. */
export const fated = (category, result = undefined, traded = []) => ({
  ...SOLDIER,
  ...trades(...traded, [DONE]),
  event: 'roll',
  'event/category': category,
  'event/result': result,
});
