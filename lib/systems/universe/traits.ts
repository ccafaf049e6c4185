import type { Tables } from './pack/schema';
import { Life, listIn, numberIn } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import {
  Choice,
  figure,
  fromZero,
  List,
  named,
  Score,
  Scores,
  Skills,
  type Named,
  type Shift,
  type Trait,
} from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { counted } from '@/lib/words';
import { adjustSkill } from './adjustments';
import type { House } from './house-rules';
import type { Row, UniversePack } from './pack/schema';
import { MILS_IN_A_TRAN, money, numeral } from './words';

export type UniverseLife = Life<UniversePack, House>;

const MOST_MILS = 1_000_000_000;
const MOST_YEARS = 100;

/** In the order that they are rolled. */
export const POTENTIALS = [
  ...['Physique', 'Coordination', 'Intellect'].map(named),
  { id: 'social', name: 'Social background' },
];

export const POTENTIAL = new Scores({
  id: 'potential',
  rows: () => POTENTIALS,
  blanks: true,
  show: (value) => (value === 0.5 ? numeral(value) : value),
});

export const CHARACTERISTIC = new Scores({
  id: 'characteristic',
  rows: (tables: Tables) => tables.characteristics.rows,
  blanks: true,
  // The whole chart, since agility's floor binds only the roll.
  gm({ tables }, { divisor = 1 }) {
    const scale = tables.ratings.rows.map(({ rating }) => Math.floor(rating / divisor));
    return { min: Math.min(...scale), max: Math.max(...scale) };
  },
  lab: { group: 'Characteristics' },
});

export const AGE = new Score<Tables>({
  id: 'age',
  name: 'Age',
  gm: ({ tables }) => ({
    min: figure(tables, 'starting-age'),
    max: figure(tables, 'starting-age') + MOST_YEARS,
  }),
  lab: { group: 'Career' },
});

export const YEARS = new Score({ id: 'years', name: 'Years worked', lab: { group: 'Career' } });

export const WEALTH = new Score({
  id: 'wealth',
  name: 'Wealth',
  show: money,
  gm: { label: 'Wealth in Mils', min: 0, max: MOST_MILS },
  lab: {
    group: 'Career',
    label: 'Wealth in Trans',
    banded: true,
    read: (values) => numberIn(values, 'wealth') / MILS_IN_A_TRAN,
  },
});

export const PENSION = new Score({
  id: 'pension',
  name: 'Pension',
  none: 0,
  show: (mils) => `${money(mils)} a year`,
  effect: ({ to }) => `Pension of ${money(to)} a year`,
  gm: { label: 'Pension in Mils', min: 0, max: MOST_MILS },
});

const points = (id: string, name: string): Score<Tables> =>
  new Score({ id, name: `${name}s`, effect: ({ to }) => counted(to, name.toLowerCase()) });

export const STUDY_POINTS = points('study-points', 'Study point');

/** These have a level for each environ or gravity, or one from birth, so they are traits of their own. */
const SURROUNDINGS = ['environ', 'gravity', 'urban'];

/** A skill's own maximum binds a GM. The years worked and the limiting characteristic do not. */
export const SKILL = new Skills<Tables, Row<'skills'>>({
  rows: (tables) => tables.skills.rows.filter(({ id }) => !SURROUNDINGS.includes(id)),
  none: 0,
  order: 'name',
  gm: (_, { max }) => ({ min: 0, max }),
  adjust: adjustSkill,
});

export const SUBSKILL = new Scores({
  id: 'subskill',
  rows: (tables: Tables) => tables.subskills.rows,
  none: 0,
  effect: fromZero,
  gm: (subject, { skill }) =>
    SKILL.has(subject, skill) && { min: 0, max: figure(subject.tables, 'highest-subskill') },
});

/** The habitat gives the first levels of the 33 environs and four gravities, so only later changes are worded. */
const surroundings = {
  show: numeral,
  effect: ({ name, from, move }: Shift) => (from === undefined ? undefined : `${name} ${move}`),
};

export const ENVIRON = new Scores({
  id: 'environ',
  rows: (tables: Tables) => tables.environs.rows,
  ...surroundings,
  gm: ({ tables }) => ({ min: figure(tables, 'lowest-environ'), max: rowById(tables.skills, 'environ').max }),
});

export const GRAVITY = new Scores({
  id: 'gravity',
  rows: (tables: Tables) => tables.gravities.rows.map(({ id, name }) => ({ id, name: `${name} gravity` })),
  ...surroundings,
  gm: ({ tables }) => ({
    min: figure(tables, 'home-gravity') - figure(tables, 'gravity-step') * (tables.gravities.rows.length - 1),
    max: rowById(tables.skills, 'gravity').max,
  }),
});

export const URBAN = new Score<Tables>({
  id: 'urban',
  name: 'Urban',
  ...surroundings,
  gm: ({ tables }) => ({ min: 0, max: rowById(tables.skills, 'urban').max }),
  lab: { group: 'Training', label: 'Urban level' },
});

const highest = (trait: Pick<typeof GRAVITY, 'id' | 'rows' | 'valueId'>): Trait<Tables> => ({
  scales(tables) {
    const ids = trait.rows(tables).map(({ id }) => trait.valueId(id));
    const read = (values: Values): number => Math.max(...ids.map((id) => numberIn(values, id)));
    return [{ id: `best-${trait.id}`, label: `Highest ${trait.id} level`, group: 'Training', read }];
  },
});

export const PROFESSION = new Choice({
  id: 'profession',
  name: 'Profession',
  rows: (tables: Tables) => tables.professions.rows,
  lab: 'Profession',
  leadsTo: ({ id, study = [] }, { step, offer }) =>
    step === 'profession' ? offer.split('/')[0] === id : step === 'fields' && study.flat().includes(offer),
});

const itsName = ({ name }: Named): string => name;

export const STANDING = new Choice({
  id: 'standing',
  name: 'Social standing',
  rows: (tables: Tables) => tables.standings.rows,
  effect: itsName,
  lab: 'Social standing',
});

export const HOME_GRAVITY = new Choice({
  id: 'home-gravity',
  name: 'Home gravity',
  rows: (tables: Tables) => tables.gravities.rows,
  effect: ({ name }) => `${name} gravity`,
  lab: 'Home gravity',
});

export const HOME_ENVIRON = new Choice({ id: 'home-environ', rows: ENVIRON.rows, effect: itsName });
export const HABITAT = new Choice({
  id: 'habitat',
  name: 'Habitat',
  effect: ({ id }) => (id === 'deep-space' ? 'Deep space' : id),
});
export const CLIMATE = new Choice({
  id: 'temperature',
  name: 'Home climate',
  rows: (tables: Tables) => tables.temperatures.rows,
});
export const RANK = new Choice({ id: 'rank', name: 'Rank', effect: itsName });
export const STATUS = new Choice({ id: 'status', name: 'Status', effect: itsName });
export const BENEFIT_LEVEL = new Choice({
  id: 'benefit-level',
  name: 'Benefit level',
  effect: ({ id }) => `Level ${id}`,
});
export const FAMILIAR = new List({ id: 'familiar', rows: SKILL.rows });
export const LANGUAGES = new List({ id: 'languages', rows: (tables: Tables) => tables.languages.rows });
export const POSSESSIONS = new List({ id: 'possessions', effect: itsName });

const FIELDS = new List({
  id: 'fields',
  rows: (tables: Tables) => tables.fields.rows.filter(({ universal }) => !universal),
  lab: 'Fields of study',
});

/** The fields in force, General among them. One that was taken twice is there twice. */
export const fieldsOf = (life: UniverseLife, taken = listIn(life.values, 'fields')): Row<'fields'>[] => [
  ...taken.map((id) => FIELDS.row(life.tables, id)),
  ...life.tables.fields.rows.filter(({ universal }) => universal),
];

export const TRAITS: Trait<Tables>[] = [
  ...[POTENTIAL, CHARACTERISTIC, AGE, YEARS, WEALTH, PENSION, PROFESSION, STANDING, HOME_GRAVITY, FIELDS],
  ...[SKILL, SUBSKILL, ENVIRON, GRAVITY, highest(ENVIRON), highest(GRAVITY), URBAN],
  ...[HOME_ENVIRON, HABITAT, RANK, STATUS, BENEFIT_LEVEL, POSSESSIONS, STUDY_POINTS],
  points('initial-points', 'Initial skill point'),
  points('skill-points', 'Skill point'),
  new Score({ id: 'declared-years', name: 'Years', effect: ({ to }) => `${counted(to, 'year')} declared` }),
];
