import type { z } from 'zod';
import { rowById } from '@/lib/engine/pack';
import { mustKeepOne, problem, type Problems } from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import { tablesSchema, type HardNovaPack, type Tables } from './schema';

function* speciesProblems(tables: Tables): Problems {
  yield* mustKeepOne('species', tables.species);
  for (const [index, { off, backgrounds }] of tables.species.rows.entries()) {
    const inPlay = backgrounds.filter(({ id }) => !rowById(tables['early-education'], id).off);
    const stranded = backgrounds.find(
      ({ sex }) => !inPlay.some((row) => !row.sex || !sex || row.sex === sex),
    );
    if (off || !stranded) continue;
    const who = inPlay.length > 0 ? `that a ${stranded.sex} can have ` : '';
    yield problem(
      ['species', index, 'backgrounds'],
      `Every background ${who}is barred. Give it another, or bar the species.`,
    );
  }
}

function* limitProblems(tables: Tables): Problems {
  const points = rowById(tables.figures, 'ability-points').value;
  for (const [index, { id, abilities, gimmicks }] of tables['species-limits'].rows.entries()) {
    const row = ['species-limits', index];
    for (const [place, { min, max }] of abilities.entries()) {
      if (min > max)
        yield problem([...row, 'abilities', place, 'min'], `This is above the maximum of ${max}.`);
    }
    if (abilities.reduce((sum, { min }) => sum + min, 0) > points) {
      yield problem([...row, 'abilities'], `The minimums add up to more than the ${points} ability points.`);
    }
    const barred = gimmicks.map((gimmick) => rowById(tables.gimmicks, gimmick)).find(({ off }) => off);
    if (barred && !rowById(tables.species, id).off) {
      yield problem(
        [...row, 'gimmicks'],
        `${barred.name} is barred. Take it off this list, or bar the species.`,
      );
    }
  }
}

function* backgroundProblems(tables: Tables): Problems {
  const { 'early-education': early, 'higher-education': higher, employment, events } = tables;
  for (const { id, name } of early.rows.filter(({ off }) => !off)) {
    if (!higher.rows.some((row) => !row.off && row.background === id)) {
      yield problem(['higher-education'], `The ${name} background needs a row that is in play.`);
    }
    if (!employment.rows.some((row) => !row.off && row.backgrounds.includes(id))) {
      yield problem(['employment'], `The ${name} background needs a sector that is in play.`);
    }
    if (events.rows.every((row) => row.off || row.barredBackgrounds.includes(id))) {
      yield problem(
        ['events'],
        `Every category is barred to the ${name} background, which would roll for ever.`,
      );
    }
  }
}

/** What would leave a player with no legal answer. */
function* packProblems(tables: Tables): Problems {
  yield* speciesProblems(tables);
  yield* limitProblems(tables);
  yield* backgroundProblems(tables);
  for (const [index, { results }] of tables.events.rows.entries()) {
    if (results.length % 6 !== 0)
      yield problem(['events', index, 'results'], 'A category has six results, or none.');
  }
}

export const packSchemaAt = (revision: number): z.ZodType<HardNovaPack> =>
  packOf('hardnova', tablesSchema, packProblems, revision);
