import type { z } from 'zod';
import { rowById } from '@/lib/engine/pack';
import { mustHave, mustKeepOne, problem, type Problems } from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import type { Path } from '@/lib/packs/tree';
import { tablesSchema, type NovarionPack, type Perk, type Row, type Tables } from './schema';

const CLASS_TABLES = ['classes', 'sunblade-classes', 'sector-classes'] as const;

function* figureProblems({ figures, modifiers }: Tables): Problems {
  const figure = (id: Row<'figures'>['id']): number => rowById(figures, id).value;
  for (const [index, { id, value }] of figures.rows.entries()) {
    const path = ['figures', index, 'value'];
    if (id.endsWith('-die') && value < 2) yield problem(path, 'A die needs two sides or more.');
    if (id === 'ship-share-percent' && value < 1) yield problem(path, 'A Ship Share must pay at least 1%.');
    if (id === 'lowest-score' && value > figure('highest-score'))
      yield problem(path, 'This is above the highest score.');
  }
  for (const [index, { from }] of modifiers.rows.entries()) {
    const path = ['modifiers', index, 'from'];
    if (from <= (modifiers.rows[index - 1]?.from ?? -1))
      return yield problem(path, 'The scores must rise from row to row.');
  }
  if ((modifiers.rows[0]?.from ?? 0) > figure('lowest-score'))
    yield problem(['modifiers', 0, 'from'], 'No row takes the lowest score.');
}

function* perkProblems(path: Path, perks: readonly Perk[]): Problems {
  for (const type of ['power', 'vehicle']) {
    if (perks.filter((perk) => perk.type === type).length > 1)
      yield problem(path, `It can give only one ${type}.`);
  }
}

function* focusProblems(tables: Tables): Problems {
  for (const table of ['foci', 'species'] as const) {
    for (const [index, { perSkill, skills, levels }] of tables[table].rows.entries()) {
      if (perSkill && !skills)
        yield problem([table, index, 'skills'], 'A focus that is held for a skill needs a bonus skill.');
      for (const [level, { perks }] of levels.entries()) {
        const path = [table, index, 'levels', level, 'perks'];
        yield* perkProblems(path, perks);
        if (!perSkill && perks.some((perk) => perk.type === 'check-dice' && !perk.skill)) {
          yield problem(path, 'Its check dice need a skill.');
        }
      }
    }
  }
  for (const [index, { perks: levels = [] }] of tables.techniques.rows.entries()) {
    for (const [level, { perks }] of levels.entries())
      yield* perkProblems(['techniques', index, 'perks', level, 'perks'], perks);
  }
}

function* classProblems(tables: Tables): Problems {
  const pairings = CLASS_TABLES.flatMap((table) => tables[table].rows.filter(({ partials }) => partials));
  for (const table of CLASS_TABLES) {
    for (const [index, { id, partials }] of tables[table].rows.entries()) {
      if (id === 'adventurer')
        yield problem([table, index], 'The Adventurer is made of the rows that have halves.');
      if (pairings.some((row) => partials?.includes(row.id)))
        yield problem([table, index, 'partials'], 'Both must be whole classes.');
    }
  }
}

function* polityProblems(tables: Tables): Problems {
  yield* mustKeepOne('polities', tables.polities);
  const classes = CLASS_TABLES.flatMap((table) =>
    tables[table].rows.filter((row) => !row.off && !row.partials && !row.needsCareer),
  );
  for (const [index, polity] of tables.polities.rows.entries()) {
    if (polity.off) continue;
    const { id, name, off, entry, qualifications } = rowById(tables.careers, polity.fallback);
    const path = ['polities', index, 'fallback'];
    if (off)
      yield problem(path, `${name} is barred. Choose another career that takes anyone, or bar the polity.`);
    if (!polity.careers.includes(id) || entry || qualifications.length > 0) {
      yield problem(
        path,
        'The fallback must be one of its careers, with no Entry roll and no qualifications.',
      );
    }
    if (
      classes.every((row) => polity.barredClasses.includes(row.id) || polity.careerClasses.includes(row.id))
    ) {
      yield problem(
        ['polities', index, 'barredClasses'],
        'One class that is in play must be open to everyone.',
      );
    }
  }
}

/** What would leave the procedure without a row that it needs, or a player with no legal answer. */
export function* packProblems(tables: Tables): Problems {
  yield* mustHave('weapons', tables.weapons, ['unarmed']);
  yield* mustKeepOne('vehicles', tables.vehicles);
  yield* mustKeepOne('sacred-weapons', tables['sacred-weapons']);
  yield* figureProblems(tables);
  yield* focusProblems(tables);
  yield* classProblems(tables);
  yield* polityProblems(tables);
}

export const packSchema: z.ZodType<NovarionPack> = packOf('novarion', tablesSchema, packProblems, 2);
