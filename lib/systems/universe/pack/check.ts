import type { z } from 'zod';
import { rowById } from '@/lib/engine/pack';
import { mustHave, problem, type Problems } from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import type { Path } from '@/lib/packs/tree';
import { tablesSchema, type Profession, type Tables, type UniversePack } from './schema';

const COLUMNS = 10;
const ENVIRONMENTAL = ['environ', 'gravity', 'urban'];
const NEEDED_SKILLS = [...ENVIRONMENTAL, 'navigation', 'pilot'];

function* mustBePlainSkills(path: Path, ids: readonly (string | undefined)[] = []): Problems {
  if (ids.some((id) => id && ENVIRONMENTAL.includes(id)))
    yield problem(path, 'Environ, Gravity and Urban cannot be used here.');
}

function* figureProblems({ figures }: Tables): Problems {
  for (const [index, { id, value }] of figures.rows.entries()) {
    const [least, most] = [id === 'lowest-environ' ? -100 : 0, id === 'influence-cost' ? Infinity : 100];
    if (value < least || value > most) yield problem(['figures', index, 'value'], `This cannot be ${value}.`);
  }
}

function* habitatProblems({ habitats, 'deep-space': deepSpace }: Tables): Problems {
  const rows = habitats.rows.map(({ row }) => row);
  for (let row = Math.min(...rows), last = Math.max(...rows); row <= last; row++) {
    if (rows.filter((each) => each === row).length < COLUMNS)
      yield problem(['habitats'], `Row ${row} needs all ten columns.`);
  }
  yield* mustBePlainSkills(['deep-space', 0, 'skills'], deepSpace.rows[0]?.skills);
}

function* skillProblems({ fields, skills, subskills, 'subskill-points': points }: Tables): Problems {
  yield* mustHave('skills', skills, NEEDED_SKILLS);
  for (const [index, { id, off }] of skills.rows.entries()) {
    if (off && NEEDED_SKILLS.includes(id))
      yield problem(['skills', index], 'The rules need this skill, so it cannot be barred.');
  }
  for (const [index, { id, excludes, universal, off }] of fields.rows.entries()) {
    if (excludes?.includes(id))
      yield problem(['fields', index, 'excludes'], 'A field cannot exclude itself.');
    if (off && universal)
      yield problem(['fields', index, 'universal'], 'A field that everyone has cannot be barred.');
  }
  for (const [index, row] of subskills.rows.entries()) {
    for (const key of ['skill', 'fromSkill'] as const)
      yield* mustBePlainSkills(['subskills', index, key], [row[key]]);
  }
  const highest = Math.max(...subskills.rows.map(({ skill }) => rowById(skills, skill).max));
  if (points.rows.length < highest || points.rows.some(({ level }, index) => level !== index + 1)) {
    yield problem(['subskill-points'], `It needs a row for each level from 1 to ${highest}, in order.`);
  }
}

const isOpenToAll = (row: Profession): boolean =>
  [row.study, row.notStudied, row.min, row.max, row.homeGravityNot].every(
    (needs = {}) => Object.keys(needs).length === 0,
  ) &&
  !row.off &&
  !row.minWealth &&
  !row.minUrban &&
  row.wealthBelow === undefined;

function* professionProblems({ professions, skills }: Tables): Problems {
  if (!professions.rows.some(isOpenToAll)) {
    yield problem(
      ['professions'],
      'One that is in play must have no prerequisites, for a character who meets none.',
    );
  }
  for (const [index, row] of professions.rows.entries()) {
    const limited = { mustBuy: row.mustBuy?.map(({ skill }) => skill), oneLevelOnly: row.oneLevelOnly };
    for (const [key, ids] of Object.entries(limited)) {
      const path = ['professions', index, key];
      yield* mustBePlainSkills(path, ids);
      const stranger = ids?.find((id) => !row.skills.includes(id));
      if (stranger) yield problem(path, `${rowById(skills, stranger).name} is not among its skills.`);
    }
  }
}

function* careerProblems({ careers, employment }: Tables): Problems {
  const lengths = careers.rows.map(({ years }) => years);
  for (const [index, { years }] of employment.rows.entries()) {
    const place = years.findIndex((worked) => !lengths.includes(worked));
    if (place >= 0)
      yield problem(
        ['employment', index, 'years', place],
        `${years[place]} years is not in ${careers.title}.`,
      );
  }
}

/** What would leave the procedure without a row that it needs, or a player with no legal answer. */
function* packProblems(tables: Tables): Problems {
  yield* figureProblems(tables);
  yield* habitatProblems(tables);
  yield* skillProblems(tables);
  yield* professionProblems(tables);
  yield* careerProblems(tables);
}

export const packSchema: z.ZodType<UniversePack> = packOf('universe', tablesSchema, packProblems);
