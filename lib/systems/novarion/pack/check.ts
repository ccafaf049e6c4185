import type { z } from 'zod';
import { rowById } from '@/lib/engine/pack';
import { figure, inPlay } from '@/lib/kit';
import {
  mustHave,
  mustKeepOne,
  problem,
  rowProblems,
  type Finding,
  type Problems,
} from '@/lib/packs/problem';
import { packOf } from '@/lib/packs/schema';
import { allClasses } from '../rules/catalogue';
import { tablesSchema, type Focus, type NovarionPack, type Perk, type Polity, type Tables } from './schema';

function* figureProblems(tables: Tables): Problems {
  const { rows } = tables.modifiers;
  yield* rowProblems(tables, 'figures', ({ id, value }) => [
    id.endsWith('-die') && value < 2 && ['value', 'A die needs two sides or more.'],
    id === 'ship-share-percent' && value < 1 && ['value', 'A Ship Share must pay at least 1%.'],
    id === 'lowest-score' &&
      value > figure(tables, 'highest-score') && ['value', 'This is above the highest score.'],
  ]);
  const fall = rows.findIndex(({ from }, index) => from <= (rows[index - 1]?.from ?? -1));
  if (fall >= 0) yield problem(['modifiers', fall, 'from'], 'The scores must rise from row to row.');
  else if ((rows[0]?.from ?? 0) > figure(tables, 'lowest-score'))
    yield problem(['modifiers', 0, 'from'], 'No row takes the lowest score.');
}

const checkPerks = (field: string, level: number, perks: readonly Perk[]): Finding[] =>
  ['power', 'vehicle']
    .filter((type) => perks.filter((perk) => perk.type === type).length > 1)
    .map((type) => [field, level, 'perks', `It can give only one ${type}.`]);

const checkFocus = ({ perSkill, skills, levels }: Focus): Finding[] => [
  perSkill && !skills && ['skills', 'A focus that is held for a skill needs a bonus skill.'],
  ...levels.flatMap(({ perks }, level): Finding[] => [
    ...checkPerks('levels', level, perks),
    !perSkill &&
      perks.some((perk) => perk.type === 'check-dice' && !perk.skill) && [
        'levels',
        level,
        'perks',
        'Its check dice need a skill.',
      ],
  ]),
];

function checkPolity(tables: Tables, { fallback, careers, barredClasses, careerClasses }: Polity): Finding[] {
  const { name, off, entry, qualifications } = rowById(tables.careers, fallback);
  const takesAnyone = careers.includes(fallback) && !entry && qualifications.length === 0;
  const classes = inPlay(allClasses(tables)).filter((row) => !row.partials && !row.needsCareer);
  const hasOpenClass = classes.some(({ id }) => !barredClasses.includes(id) && !careerClasses.includes(id));
  return [
    off && ['fallback', `${name} is barred. Choose another career that takes anyone, or bar the polity.`],
    !takesAnyone && [
      'fallback',
      'The fallback must be one of its careers, with no Entry roll and no qualifications.',
    ],
    !hasOpenClass && ['barredClasses', 'One class that is in play must be open to everyone.'],
  ];
}

/** What would leave the procedure without a row that it needs, or a player with no legal answer. */
export function* packProblems(tables: Tables): Problems {
  yield* mustHave('weapons', tables.weapons, ['unarmed']);
  for (const id of ['vehicles', 'sacred-weapons', 'polities'] as const) yield* mustKeepOne(id, tables[id]);
  yield* figureProblems(tables);
  for (const id of ['foci', 'species'] as const) yield* rowProblems(tables, id, checkFocus);
  yield* rowProblems(tables, 'techniques', ({ perks: levels = [] }) =>
    levels.flatMap(({ perks }, level) => checkPerks('perks', level, perks)),
  );
  const pairings = allClasses(tables).filter(({ partials }) => partials);
  for (const table of ['classes', 'sunblade-classes', 'sector-classes'] as const) {
    yield* rowProblems(tables, table, ({ id, partials }) => [
      id === 'adventurer' && ['The Adventurer is made of the rows that have halves.'],
      pairings.some((row) => partials?.includes(row.id)) && ['partials', 'Both must be whole classes.'],
    ]);
  }
  yield* rowProblems(tables, 'polities', (row) => (row.off ? [] : checkPolity(tables, row)));
}

export const packSchema: z.ZodType<NovarionPack> = packOf('novarion', tablesSchema, packProblems, 2);
