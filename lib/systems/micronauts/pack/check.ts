import type { z } from 'zod';
import {
  mustHave,
  mustKeepOne,
  problem,
  rowProblems,
  type Finding,
  type Problems,
} from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import { arrangements, MAIN_BATCHES } from '../batches';
import { OWN } from '../roles';
import { BATCH_SIZE, tablesSchema, type MicronautsPack, type Species, type Tables } from './schema';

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

const checkSpecies = (tables: Tables, species: Species): Finding[] => [
  // Ruling 2.
  species.racial.includes('species') && ['racial', 'The Species trait is never Racial.'],
  species.speciesDie.includes('species') && ['speciesDie', 'The Species trait cannot add its die to itself.'],
  ...MAIN_BATCHES.filter((batch) => arrangements(tables, species, batch).length === 0).map(
    ({ name }): Finding => ['limitations', `They leave no way to assign the ${name} batch.`],
  ),
];

/** What would leave a player with no legal answer. */
function* packProblems(tables: Tables): Problems {
  // The rest relies on the batches.
  for (const first of traitProblems(tables)) return yield first;
  yield* rowProblems(tables, 'downgrades', ({ from, to }) => [
    to >= from && ['to', 'A downgrade must give a smaller die.'],
  ]);
  yield* mustKeepOne('species', tables.species);
  yield* rowProblems(tables, 'species', (row) => checkSpecies(tables, row));
  for (const table of ['callings', 'fates'] as const) {
    yield* mustKeepOne(table, tables[table]);
    yield* rowProblems(tables, table, ({ id }) => [
      id === OWN && [`The id "${OWN}" is kept for what a player writes.`],
    ]);
  }
  if (tables['resource-roll'].rows.every(({ when }) => when)) {
    yield problem(['resource-roll'], 'One trait must always be rolled.');
  }
}

export const packSchemaAt = (revision: number): z.ZodType<MicronautsPack> =>
  packOf('micronauts', tablesSchema, packProblems, revision);
