import type { z } from 'zod';
import { rowById } from '@/lib/engine/pack';
import { inPlay, figure, sum } from '@/lib/kit';
import { mustKeepOne, problem, rowProblems, type Finding, type Problems } from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import { tablesSchema, type HardNovaPack, type Row, type Tables } from './schema';

function checkSpecies(tables: Tables, { off, backgrounds }: Row<'species'>): Finding[] {
  const open = backgrounds.filter(({ id }) => !rowById(tables['early-education'], id).off);
  const stranded = backgrounds.find(({ sex }) => !open.some((row) => !row.sex || !sex || row.sex === sex));
  const who = open.length > 0 ? `that a ${stranded?.sex} can have ` : '';
  return [
    !off &&
      stranded && ['backgrounds', `Every background ${who}is barred. Give it another, or bar the species.`],
  ];
}

function checkLimits(tables: Tables, { id, abilities, gimmicks }: Row<'species-limits'>): Finding[] {
  const points = figure(tables, 'ability-points');
  const barred =
    !rowById(tables.species, id).off &&
    gimmicks.map((each) => rowById(tables.gimmicks, each)).find(({ off }) => off);
  return [
    ...abilities.map(
      ({ min, max }, place): Finding =>
        min > max && ['abilities', place, 'min', `This is above the maximum of ${max}.`],
    ),
    sum(abilities.map(({ min }) => min)) > points && [
      'abilities',
      `The minimums add up to more than the ${points} ability points.`,
    ],
    barred && ['gimmicks', `${barred.name} is barred. Take it off this list, or bar the species.`],
  ];
}

function* backgroundProblems(
  { 'higher-education': higher, employment, events }: Tables,
  { id, name }: Row<'early-education'>,
): Problems {
  if (!inPlay(higher.rows).some(({ background }) => background === id))
    yield problem(['higher-education'], `The ${name} background needs a row that is in play.`);
  if (!inPlay(employment.rows).some(({ backgrounds }) => backgrounds.includes(id)))
    yield problem(['employment'], `The ${name} background needs a sector that is in play.`);
  if (inPlay(events.rows).every(({ barredBackgrounds }) => barredBackgrounds.includes(id)))
    yield problem(
      ['events'],
      `Every category is barred to the ${name} background, which would roll for ever.`,
    );
}

/** What would leave a player with no legal answer. */
function* packProblems(tables: Tables): Problems {
  yield* mustKeepOne('species', tables.species);
  yield* rowProblems(tables, 'species', (row) => checkSpecies(tables, row));
  yield* rowProblems(tables, 'species-limits', (row) => checkLimits(tables, row));
  for (const row of inPlay(tables['early-education'].rows)) yield* backgroundProblems(tables, row);
  yield* rowProblems(tables, 'events', ({ results }) => [
    results.length % 6 !== 0 && ['results', 'A category has six results, or none.'],
  ]);
}

export const packSchemaAt = (revision: number): z.ZodType<HardNovaPack> =>
  packOf('hardnova', tablesSchema, packProblems, revision);
