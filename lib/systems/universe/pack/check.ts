import type { z } from 'zod';
import { rowById } from '@/lib/engine/pack';
import { mustHave, problem, rowProblems, type Finding, type Problems } from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import { tablesSchema, type Profession, type Tables, type UniversePack } from './schema';

const COLUMNS = 10;
const ENVIRONMENTAL = ['environ', 'gravity', 'urban'];
const NEEDED_SKILLS = [...ENVIRONMENTAL, 'navigation', 'pilot'];

const checkPlain = (field: string, ids: readonly (string | undefined)[] = []): Finding =>
  ids.some((id) => id && ENVIRONMENTAL.includes(id)) && [
    field,
    'Environ, Gravity and Urban cannot be used here.',
  ];

function* habitatProblems(tables: Tables): Problems {
  const rows = tables.habitats.rows.map(({ row }) => row);
  for (let row = Math.min(...rows), last = Math.max(...rows); row <= last; row++) {
    if (rows.filter((each) => each === row).length < COLUMNS)
      yield problem(['habitats'], `Row ${row} needs all ten columns.`);
  }
  yield* rowProblems(tables, 'deep-space', ({ skills }) => [checkPlain('skills', skills)]);
}

function* skillProblems(tables: Tables): Problems {
  const { skills, subskills, 'subskill-points': points } = tables;
  yield* mustHave('skills', skills, NEEDED_SKILLS);
  yield* rowProblems(tables, 'skills', ({ id, off }) => [
    off && NEEDED_SKILLS.includes(id) && ['The rules need this skill, so it cannot be barred.'],
  ]);
  yield* rowProblems(tables, 'fields', ({ id, excludes, universal, off }) => [
    excludes?.includes(id) && ['excludes', 'A field cannot exclude itself.'],
    off && universal && ['universal', 'A field that everyone has cannot be barred.'],
  ]);
  yield* rowProblems(tables, 'subskills', ({ skill, fromSkill }) => [
    checkPlain('skill', [skill]),
    checkPlain('fromSkill', [fromSkill]),
  ]);
  const highest = Math.max(...subskills.rows.map(({ skill }) => rowById(skills, skill).max));
  if (points.rows.length < highest || points.rows.some(({ level }, index) => level !== index + 1))
    yield problem(['subskill-points'], `It needs a row for each level from 1 to ${highest}, in order.`);
}

const isOpenToAll = (row: Profession): boolean =>
  [row.study, row.notStudied, row.min, row.max, row.homeGravityNot].every(
    (needs = {}) => Object.keys(needs).length === 0,
  ) &&
  !row.off &&
  !row.minWealth &&
  !row.minUrban &&
  row.wealthBelow === undefined;

const checkProfession = (tables: Tables, { skills, mustBuy, oneLevelOnly }: Profession): Finding[] =>
  Object.entries({ mustBuy: mustBuy?.map(({ skill }) => skill), oneLevelOnly }).flatMap(
    ([field, ids]): Finding[] => {
      const stranger = ids?.find((id) => !skills.includes(id));
      return [
        checkPlain(field, ids),
        stranger && [field, `${rowById(tables.skills, stranger).name} is not among its skills.`],
      ];
    },
  );

/** What would leave the procedure without a row that it needs, or a player with no legal answer. */
function* packProblems(tables: Tables): Problems {
  const { professions, careers } = tables;
  yield* rowProblems(tables, 'figures', ({ id, value }) => {
    const [least, most] = [id === 'lowest-environ' ? -100 : 0, id === 'influence-cost' ? Infinity : 100];
    return [(value < least || value > most) && ['value', `This cannot be ${value}.`]];
  });
  yield* habitatProblems(tables);
  yield* skillProblems(tables);
  if (!professions.rows.some(isOpenToAll))
    yield problem(
      ['professions'],
      'One that is in play must have no prerequisites, for a character who meets none.',
    );
  yield* rowProblems(tables, 'professions', (row) => checkProfession(tables, row));
  yield* rowProblems(tables, 'employment', ({ years }) => {
    const place = years.findIndex((worked) => !careers.rows.some((career) => career.years === worked));
    return [place >= 0 && ['years', place, `${years[place]} years is not in ${careers.title}.`]];
  });
}

export const packSchemaAt = (revision: number): z.ZodType<UniversePack> =>
  packOf('universe', tablesSchema, packProblems, revision);
