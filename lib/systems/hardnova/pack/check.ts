import type { Table } from '@/lib/engine/pack';
import type { EventEffect, Tables } from './schema';

type Problems = Generator<string>;
type Listing = Table<{ id: string }>;

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

function* mustName(where: string, ids: readonly string[], table: Listing): Problems {
  for (const id of ids) {
    if (!table.rows.some((row) => row.id === id))
      yield `${where}: "${id}" is not in the table ${table.title}.`;
  }
}

function* mustDiffer(where: string, ids: readonly string[]): Problems {
  for (const [index, id] of ids.entries())
    if (ids.indexOf(id) < index) yield `${where}: "${id}" is listed twice.`;
}

function* speciesProblems(tables: Tables): Problems {
  const { species, abilities, 'species-limits': limits } = tables;
  for (const row of species.rows) {
    yield* mustName(`${species.title}, ${row.id}`, idsOf(row.backgrounds), tables['early-education']);
    yield* mustName(species.title, [row.id], limits);
  }
  const points = tables.figures.rows.find(({ id }) => id === 'ability-points')?.value ?? 0;
  for (const row of limits.rows) {
    const where = `${limits.title}, ${row.id}`;
    yield* mustName(where, row.gimmicks, tables.gimmicks);
    yield* mustDiffer(where, row.gimmicks);
    yield* mustName(where, idsOf(row.abilities), abilities);
    yield* mustDiffer(where, idsOf(row.abilities));
    if (row.abilities.length !== abilities.rows.length) yield `${where}: every ability needs its limits.`;
    if (row.abilities.some(({ min, max }) => min > max)) yield `${where}: a minimum is above its maximum.`;
    if (row.abilities.reduce((sum, { min }) => sum + min, 0) > points) {
      yield `${where}: the minimums add up to more than the ${points} ability points.`;
    }
  }
}

function* columnProblems(tables: Tables): Problems {
  const { 'early-education': early, 'higher-education': higher, employment, events } = tables;
  for (const table of [early, higher, employment]) {
    for (const row of table.rows) yield* mustName(`${table.title}, ${row.id}`, row.skills, tables.skills);
  }
  for (const row of higher.rows) yield* mustName(`${higher.title}, ${row.id}`, [row.background], early);
  for (const row of employment.rows)
    yield* mustName(`${employment.title}, ${row.id}`, row.backgrounds, early);
  for (const { id } of early.rows) {
    if (!higher.rows.some((row) => row.background === id)) yield `${higher.title} has no column for "${id}".`;
    if (!employment.rows.some((row) => row.backgrounds.includes(id))) {
      yield `${employment.title} has no sector for "${id}".`;
    }
    if (events.rows.every((row) => row.barredBackgrounds.includes(id))) {
      yield `${events.title}: every category is barred to "${id}".`;
    }
  }
}

function* effectProblems(where: string, effect: EventEffect, tables: Tables): Problems {
  if (effect.type === 'gimmick') {
    yield* mustName(where, effect.gimmicks, tables.gimmicks);
    yield* mustDiffer(where, effect.gimmicks);
  }
  if (effect.type === 'train') yield* mustName(where, effect.skills, tables.skills);
  if (effect.type === 'asset') yield* mustName(where, [effect.asset], tables.assets);
}

function* eventProblems(tables: Tables): Problems {
  const { events } = tables;
  if (events.rows.length !== 6) yield `${events.title} needs a category for each of the die's six faces.`;
  for (const { id, barredBackgrounds, results } of events.rows) {
    const where = `${events.title}, ${id}`;
    yield* mustName(where, barredBackgrounds, tables['early-education']);
    yield* mustDiffer(where, idsOf(results));
    if (results.length !== 0 && results.length !== 6) yield `${where}: a category has six results, or none.`;
    for (const result of results) yield* effectProblems(where, result.effect, tables);
  }
}

/** What would leave the procedure with a broken reference, or a player with no legal answer. */
export function* packProblems(tables: Tables, figures: readonly string[]): Problems {
  for (const table of Object.values<Listing>(tables)) yield* mustDiffer(table.title, idsOf(table.rows));
  yield* mustName('A figure is missing', figures, tables.figures);
  for (const row of tables.skills.rows) {
    yield* mustName(`${tables.skills.title}, ${row.id}`, [row.ability], tables.abilities);
  }
  yield* speciesProblems(tables);
  yield* columnProblems(tables);
  yield* eventProblems(tables);
}
