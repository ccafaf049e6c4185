import type { Table } from '@/lib/engine/pack';
import { arrangements, BATCH_SIZE, MAIN_BATCHES } from '../batches';
import { OWN } from '../roles';
import type { Tables } from './schema';

type Problems = Generator<string>;

const IDENTITY = ['species', 'calling', 'fate', 'weapon', 'armour'];

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

function* mustDiffer(where: string, ids: readonly string[]): Problems {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) yield `${where}: "${id}" is listed twice.`;
    seen.add(id);
  }
}

function* mustBeTraits(where: string, ids: readonly string[], { traits }: Tables): Problems {
  for (const id of ids) {
    if (!traits.rows.some((row) => row.id === id))
      yield `${where}: "${id}" is not in the table ${traits.title}.`;
  }
}

function* traitProblems(tables: Tables): Problems {
  const { title, rows } = tables.traits;
  for (const { id, name } of MAIN_BATCHES) {
    if (rows.filter(({ batch }) => batch === id).length !== BATCH_SIZE) {
      yield `${title}: the ${name} batch needs exactly ${BATCH_SIZE} traits.`;
    }
  }
  for (const id of IDENTITY) {
    if (!rows.some((row) => row.id === id && row.batch === 'identity')) {
      yield `${title}: the Identity batch needs the trait "${id}".`;
    }
  }
  yield* mustBeTraits('Loans and escapes', ['enigma'], tables);
}

function* diceProblems({ dice, downgrades }: Tables): Problems {
  if (dice.rows.length !== BATCH_SIZE) yield `${dice.title}: a batch has exactly ${BATCH_SIZE} dice.`;
  yield* mustDiffer(
    downgrades.title,
    downgrades.rows.map(({ from }) => `D${from}`),
  );
  for (const { id, from, to } of downgrades.rows) {
    if (to >= from) yield `${downgrades.title}, ${id}: a downgrade must give a smaller die.`;
  }
}

function* speciesProblems(tables: Tables): Problems {
  for (const species of tables.species.rows) {
    const where = `${tables.species.title}, ${species.id}`;
    for (const ids of [species.speciesDie, species.racial]) {
      yield* mustBeTraits(where, ids, tables);
      yield* mustDiffer(where, ids);
    }
    // Ruling 2.
    if (species.racial.includes('species')) yield `${where}: the Species trait is never Racial.`;
    if (species.speciesDie.includes('species'))
      yield `${where}: the Species trait cannot add its die to itself.`;
    yield* mustBeTraits(
      where,
      species.limitations.map(({ trait }) => trait),
      tables,
    );
    for (const batch of MAIN_BATCHES) {
      if (arrangements(tables, species, batch).length === 0) {
        yield `${where}: its limitations leave no way to assign the ${batch.name} batch.`;
      }
    }
  }
}

function* roleProblems({ callings, fates }: Tables): Problems {
  for (const { title, rows } of [callings, fates]) {
    if (idsOf(rows).includes(OWN)) yield `${title}: the id "${OWN}" is kept for what a player writes.`;
    for (const { id, labels } of rows) yield* mustDiffer(`${title}, ${id}`, idsOf(labels));
  }
}

function* poolProblems(tables: Tables): Problems {
  const { pools, 'resource-roll': resources } = tables;
  for (const { id, traits } of pools.rows) {
    yield* mustBeTraits(`${pools.title}, ${id}`, traits, tables);
    yield* mustDiffer(`${pools.title}, ${id}`, traits);
  }
  yield* mustBeTraits(resources.title, idsOf(resources.rows), tables);
  if (resources.rows.every(({ when }) => when)) yield `${resources.title}: one trait must always be rolled.`;
}

/**
 * What would leave the procedure with a broken reference, or a player with no legal answer.
 * Take only the first: each check relies on those before it.
 */
export function* packProblems(tables: Tables): Problems {
  for (const table of Object.values<Table<{ id: string }>>(tables))
    yield* mustDiffer(table.title, idsOf(table.rows));
  yield* traitProblems(tables);
  yield* diceProblems(tables);
  yield* speciesProblems(tables);
  yield* roleProblems(tables);
  yield* poolProblems(tables);
}
