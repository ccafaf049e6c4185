import { listIn, type Life } from '@/lib/engine/life';
import { barred, rowById, type TableRef } from '@/lib/engine/pack';
import { chosenAt, figure, named, namesOf, Traits, type Named } from '@/lib/kit';
import { perRow } from '@/lib/memo';
import type { House } from './house-rules';
import type { HardNovaPack, Row, Tables } from './pack/schema';

export type HardNovaLife = Life<HardNovaPack, House>;

/** A GM may go past a species' limits, which bind only character creation. */
const HIGHEST_ABILITY = 10;

export const traits = new Traits<Tables>();

export const ABILITY = traits.scores({
  id: 'ability',
  table: 'abilities',
  blanks: true,
  gm: { min: 0, max: HIGHEST_ABILITY },
  lab: { group: 'Abilities' },
});

export const SPECIES = traits.choice({
  id: 'species',
  name: 'Species',
  table: 'species',
  lab: true,
  leadsTo: chosenAt('species'),
});

export const SEX = traits.choice({ id: 'sex', name: 'Sex', rows: () => [named('Male'), named('Female')] });

export const BACKGROUND = traits.choice({
  id: 'background',
  name: 'Family',
  table: 'early-education',
  lab: 'Family background',
});

export const SCHOOLING = traits.choice({
  id: 'higher-education',
  name: 'Schooling',
  table: 'higher-education',
});

export const SECTORS = traits.list({
  id: 'sectors',
  table: 'employment',
  lab: 'Employment',
  leadsTo: ({ id, backgrounds }, { step, offer }) =>
    step === 'background' ? backgrounds.includes(offer) : step.endsWith('/sector') && offer === id,
});

export const EVENT_CATEGORY = traits.choice({
  id: 'event-category',
  name: 'Life event',
  table: 'events',
  lab: true,
});

export const SKILL = traits.skills({
  table: 'skills',
  none: 0,
  order: 'name',
  gm: ({ tables }) => ({ min: 0, max: figure(tables, 'highest-skill') }),
});

export const GIMMICKS = traits.list({
  id: 'gimmicks',
  table: 'gimmicks',
  effect: ({ name }) => `Gimmick: ${name}`,
  harms: ({ id, kind }) => kind === 'detrimental' || id === 'criminal',
  lab: 'Gimmicks',
});

export const MECHANICAL = traits.list({
  id: 'mechanical-gimmicks',
  effect: () => 'A mechanical enhancement',
});

export const CONTACTS = traits.list({
  id: 'contacts',
  table: 'assets',
  effect: ({ name }) => `Contact: ${name}`,
});
export const POSSESSIONS = traits.list({
  id: 'possessions',
  table: 'assets',
  effect: ({ name }) => `Possession: ${name}`,
});

traits.add({
  scales: () => [
    {
      id: 'gimmicks-held',
      label: 'Number of gimmicks',
      group: 'Training',
      read: (values) => listIn(values, GIMMICKS.id).length,
    },
  ],
});

/** The skills of a column, each named once. */
export const skillNames = (tables: Tables, ids: Iterable<string>): string =>
  namesOf([...new Set(ids)].map((id) => SKILL.row(tables, id)));

/** Ruling 10: why a gimmick cannot be gained, or gained again. */
export const whyNotGained = (life: HardNovaLife, gimmick: Named): string | undefined =>
  GIMMICKS.has(life, gimmick.id) ? `You already have ${gimmick.name}.` : barred(gimmick);

export type AbilityLimits = Named & { min: number; max: number };

export const abilityLimits = perRow((tables: Tables, species: Row<'species'>): AbilityLimits[] =>
  rowById(tables['species-limits'], species.id).abilities.map((limit) => ({
    ...limit,
    ...ABILITY.row(tables, limit.id),
  })),
);

export const limitsRow = ({ 'species-limits': table }: Tables, species: Named): TableRef => ({
  table,
  row: rowById(table, species.id),
});
