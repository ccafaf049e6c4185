import type { z } from 'zod';
import { mustHave, mustKeepOne, problem, type Problems } from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import { arrangements, MAIN_BATCHES } from '../batches';
import { OWN } from '../roles';
import { BATCH_SIZE, tablesSchema, type MicronautsPack, type Tables } from './schema';

const IDENTITY = ['species', 'calling', 'fate', 'weapon', 'armour'];

function* traitProblems({ traits }: Tables): Problems {
  for (const { id, name } of MAIN_BATCHES) {
    if (traits.rows.filter(({ batch }) => batch === id).length !== BATCH_SIZE) {
      yield problem(['traits'], `The ${name} batch needs exactly ${BATCH_SIZE} traits.`);
    }
  }
  for (const id of IDENTITY) {
    if (!traits.rows.some((row) => row.id === id && row.batch === 'identity')) {
      yield problem(['traits'], `The Identity batch needs the trait "${id}".`);
    }
  }
  yield* mustHave('traits', traits, ['enigma']);
}

function* speciesProblems(tables: Tables): Problems {
  yield* mustKeepOne('species', tables.species);
  for (const [index, species] of tables.species.rows.entries()) {
    const row = ['species', index];
    // Ruling 2.
    if (species.racial.includes('species'))
      yield problem([...row, 'racial'], 'The Species trait is never Racial.');
    if (species.speciesDie.includes('species')) {
      yield problem([...row, 'speciesDie'], 'The Species trait cannot add its die to itself.');
    }
    for (const batch of MAIN_BATCHES) {
      if (arrangements(tables, species, batch).length === 0) {
        yield problem([...row, 'limitations'], `They leave no way to assign the ${batch.name} batch.`);
      }
    }
  }
}

function* roleProblems(tables: Tables): Problems {
  for (const table of ['callings', 'fates'] as const) {
    yield* mustKeepOne(table, tables[table]);
    const index = tables[table].rows.findIndex(({ id }) => id === OWN);
    if (index >= 0) yield problem([table, index], `The id "${OWN}" is kept for what a player writes.`);
  }
}

/** What would leave a player with no legal answer. */
function* packProblems(tables: Tables): Problems {
  // The rest relies on the batches.
  for (const first of traitProblems(tables)) return yield first;
  for (const [index, { from, to }] of tables.downgrades.rows.entries()) {
    if (to >= from) yield problem(['downgrades', index, 'to'], 'A downgrade must give a smaller die.');
  }
  yield* speciesProblems(tables);
  yield* roleProblems(tables);
  if (tables['resource-roll'].rows.every(({ when }) => when)) {
    yield problem(['resource-roll'], 'One trait must always be rolled.');
  }
}

export const packSchema: z.ZodType<MicronautsPack> = packOf('micronauts', tablesSchema, packProblems);
