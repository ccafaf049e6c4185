import { Life, listIn } from '@/lib/engine/life';
import type { Scale } from '@/lib/engine/measures';
import { barred, rowById, type Drawn } from '@/lib/engine/pack';
import {
  Choice,
  chosenAt,
  figure,
  List,
  named,
  namesOf,
  Scores,
  Skills,
  type Named,
  type Trait,
} from '@/lib/kit';
import { perRow } from '@/lib/memo';
import type { House } from './house-rules';
import type { HardNovaPack, Row, Tables } from './pack/schema';

export type HardNovaLife = Life<HardNovaPack, House>;

/** A GM may go past a species' limits, which bind only character creation. */
const HIGHEST_ABILITY = 10;

export const ABILITY = new Scores({
  id: 'ability',
  rows: (tables: Tables) => tables.abilities.rows,
  blanks: true,
  gm: { min: 0, max: HIGHEST_ABILITY },
  lab: { group: 'Abilities' },
});

export const SKILL = new Skills({
  rows: (tables: Tables) => tables.skills.rows,
  none: 0,
  order: 'name',
  gm: ({ tables }) => ({ min: 0, max: figure(tables, 'highest-skill') }),
});

export const SPECIES = new Choice({
  id: 'species',
  name: 'Species',
  rows: (tables: Tables) => tables.species.rows,
  lab: 'Species',
  leadsTo: chosenAt('species'),
});

export const SEX = new Choice({ id: 'sex', name: 'Sex', rows: () => [named('Male'), named('Female')] });

export const BACKGROUND = new Choice({
  id: 'background',
  name: 'Family',
  rows: (tables: Tables) => tables['early-education'].rows,
  lab: 'Family background',
});

export const SCHOOLING = new Choice({
  id: 'higher-education',
  name: 'Schooling',
  rows: (tables: Tables) => tables['higher-education'].rows,
});

export const SECTORS = new List({
  id: 'sectors',
  rows: (tables: Tables) => tables.employment.rows,
  lab: 'Employment',
  leadsTo: ({ id, backgrounds }, { step, offer }) =>
    step === 'background' ? backgrounds.includes(offer) : step.endsWith('/sector') && offer === id,
});

export const EVENT_CATEGORY = new Choice({
  id: 'event-category',
  name: 'Life event',
  rows: (tables: Tables) => tables.events.rows,
  lab: 'Life event',
});

export const GIMMICKS = new List({
  id: 'gimmicks',
  rows: (tables: Tables) => tables.gimmicks.rows,
  effect: ({ name }) => `Gimmick: ${name}`,
  lab: 'Gimmicks',
});

export const MECHANICAL = new List({ id: 'mechanical-gimmicks', effect: () => 'A mechanical enhancement' });

const assets = (tables: Tables): Named[] => tables.assets.rows;
export const CONTACTS = new List({ id: 'contacts', rows: assets, effect: ({ name }) => `Contact: ${name}` });
export const POSSESSIONS = new List({
  id: 'possessions',
  rows: assets,
  effect: ({ name }) => `Possession: ${name}`,
});

const gimmicksHeld: Scale = {
  id: 'gimmicks-held',
  label: 'Number of gimmicks',
  group: 'Training',
  read: (values) => listIn(values, GIMMICKS.id).length,
};

export const TRAITS: Trait<Tables>[] = [
  ABILITY,
  SPECIES,
  BACKGROUND,
  SECTORS,
  EVENT_CATEGORY,
  SKILL,
  GIMMICKS,
  MECHANICAL,
  CONTACTS,
  POSSESSIONS,
  { scales: () => [gimmicksHeld] },
];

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

export const limitsRow = ({ 'species-limits': table }: Tables, species: Named): Drawn => ({
  table,
  row: rowById(table, species.id),
});
