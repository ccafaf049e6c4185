import { listIn, numberIn, type Life } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { figure, fromZero, named, Traits, type Named, type Score, type Shift } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { counted } from '@/lib/words';
import { adjustSkill } from './adjustments';
import type { House } from './house-rules';
import type { Row, Tables, UniversePack } from './pack/schema';
import { MILS_IN_A_TRAN, money, numeral } from './words';

export type UniverseLife = Life<UniversePack, House>;

const MOST_MILS = 1_000_000_000;
const MOST_YEARS = 100;

/** In the order that they are rolled. */
export const POTENTIALS = [
  ...['Physique', 'Coordination', 'Intellect'].map(named),
  { id: 'social', name: 'Social background' },
];

export const traits = new Traits<Tables>();

export const POTENTIAL = traits.scores({
  id: 'potential',
  rows: () => POTENTIALS,
  blanks: true,
  show: (value) => (value === 0.5 ? numeral(value) : value),
});

export const CHARACTERISTIC = traits.scores({
  id: 'characteristic',
  table: 'characteristics',
  blanks: true,
  // The whole chart, since agility's floor binds only the roll.
  gm({ tables }, { divisor = 1 }) {
    const scale = tables.ratings.rows.map(({ rating }) => Math.floor(rating / divisor));
    return { min: Math.min(...scale), max: Math.max(...scale) };
  },
  lab: { group: 'Characteristics' },
});

export const AGE = traits.score({
  id: 'age',
  name: 'Age',
  better: 'neither',
  gm: ({ tables }) => ({
    min: figure(tables, 'starting-age'),
    max: figure(tables, 'starting-age') + MOST_YEARS,
  }),
  lab: { group: 'Career' },
});

export const YEARS = traits.score({ id: 'years', name: 'Years worked', lab: { group: 'Career' } });

export const WEALTH = traits.score({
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

export const PENSION = traits.score({
  id: 'pension',
  name: 'Pension',
  none: 0,
  show: (mils) => `${money(mils)} a year`,
  effect: ({ to }) => `Pension of ${money(to)} a year`,
  gm: { label: 'Pension in Mils', min: 0, max: MOST_MILS },
});

const points = (id: string, name: string): Score<Tables> =>
  traits.score({ id, name: `${name}s`, effect: ({ to }) => counted(to, name.toLowerCase()) });

export const STUDY_POINTS = points('study-points', 'Study point');
points('initial-points', 'Initial skill point');
points('skill-points', 'Skill point');
traits.score({ id: 'declared-years', name: 'Years', effect: ({ to }) => `${counted(to, 'year')} declared` });

export const PROFESSION = traits.choice({
  id: 'profession',
  name: 'Profession',
  table: 'professions',
  lab: true,
  leadsTo: ({ id, study = [] }, { step, offer }) =>
    step === 'profession' ? offer.split('/')[0] === id : step === 'fields' && study.flat().includes(offer),
});

const itsName = ({ name }: Named): string => name;

export const STANDING = traits.choice({
  id: 'standing',
  name: 'Social standing',
  table: 'standings',
  effect: itsName,
  lab: true,
});

export const HOME_GRAVITY = traits.choice({
  id: 'home-gravity',
  name: 'Home gravity',
  table: 'gravities',
  effect: ({ name }) => `${name} gravity`,
  lab: true,
});

const FIELDS = traits.list({
  id: 'fields',
  rows: (tables) => tables.fields.rows.filter(({ universal }) => !universal),
  lab: 'Fields of study',
});

/** These have a level for each environ or gravity, or one from birth, so they are traits of their own. */
const SURROUNDINGS = ['environ', 'gravity', 'urban'];

/** A skill's own maximum binds a GM. The years worked and the limiting characteristic do not. */
export const SKILL = traits.skills({
  rows: (tables: Tables) => tables.skills.rows.filter(({ id }) => !SURROUNDINGS.includes(id)),
  none: 0,
  order: 'name',
  gm: (_, { max }) => ({ min: 0, max }),
  adjust: adjustSkill,
});

/** It is from Ares magazine and in no pack, unless a GM has added a skill of that name. */
export const PERCEPTION_SKILL: Row<'skills'> = { ...named('Perception'), group: 'House rule', max: 9 };

/** Absent until it rises. */
export const PERCEPTION = traits.score({
  id: 'perception',
  name: 'Perception',
  effect: ({ name, to }) => `${name} ${to - 1} → ${to}`,
});

export const EXPERIENCE_SPENT = traits.scores({
  id: 'experience-spent',
  rows(tables): readonly Row<'skills'>[] {
    const skills = SKILL.rows(tables);
    return skills.some(({ id }) => id === PERCEPTION_SKILL.id) ? skills : [...skills, PERCEPTION_SKILL];
  },
  better: 'neither',
  effect: ({ gain }) => `${counted(gain, 'Experience Point')} spent`,
});

export const SUBSKILL = traits.scores({
  id: 'subskill',
  table: 'subskills',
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

export const ENVIRON = traits.scores({
  id: 'environ',
  table: 'environs',
  ...surroundings,
  gm: ({ tables }) => ({ min: figure(tables, 'lowest-environ'), max: rowById(tables.skills, 'environ').max }),
});

export const GRAVITY = traits.scores({
  id: 'gravity',
  rows: (tables) => tables.gravities.rows.map(({ id, name }) => ({ id, name: `${name} gravity` })),
  ...surroundings,
  gm: ({ tables }) => ({
    min: figure(tables, 'home-gravity') - figure(tables, 'gravity-step') * (tables.gravities.rows.length - 1),
    max: rowById(tables.skills, 'gravity').max,
  }),
});

traits.add({
  scales: (tables) =>
    [ENVIRON, GRAVITY].map((trait) => {
      const ids = trait.rows(tables).map(({ id }) => trait.valueId(id));
      const read = (values: Values): number => Math.max(...ids.map((id) => numberIn(values, id)));
      return { id: `best-${trait.id}`, label: `Highest ${trait.id} level`, group: 'Training', read };
    }),
});

export const URBAN = traits.score({
  id: 'urban',
  name: 'Urban',
  ...surroundings,
  gm: ({ tables }) => ({ min: 0, max: rowById(tables.skills, 'urban').max }),
  lab: { group: 'Training', label: 'Urban level' },
});

export const HOME_ENVIRON = traits.choice({ id: 'home-environ', table: 'environs', effect: itsName });
export const HABITAT = traits.choice({
  id: 'habitat',
  name: 'Habitat',
  effect: ({ id }) => (id === 'deep-space' ? 'Deep space' : ''),
});
export const CLIMATE = traits.choice({ id: 'temperature', name: 'Home climate', table: 'temperatures' });
export const RANK = traits.choice({ id: 'rank', name: 'Rank', effect: ({ name }) => `Rank: ${name}` });
export const STATUS = traits.choice({ id: 'status', name: 'Status', effect: itsName });
export const BENEFIT_LEVEL = traits.choice({
  id: 'benefit-level',
  name: 'Benefit level',
  effect: ({ id }) => `Benefit level ${id}`,
});
export const FAMILIAR = traits.list({ id: 'familiar', rows: SKILL.rows });
export const LANGUAGES = traits.list({ id: 'languages', table: 'languages' });
export const POSSESSIONS = traits.list({ id: 'possessions', effect: itsName });

/** The fields in force, General among them. One that was taken twice is there twice. */
export const fieldsOf = (life: UniverseLife, taken = listIn(life.values, 'fields')): Row<'fields'>[] => [
  ...taken.map((id) => FIELDS.row(life.tables, id)),
  ...life.tables.fields.rows.filter(({ universal }) => universal),
];
