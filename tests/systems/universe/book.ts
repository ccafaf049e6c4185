// The rules' figures, kept apart from the pack so that tests do not check it against itself.

const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.split(' ').filter(Boolean)));

/** 7.9: the profession, its alternative studies, and its bounds. A gravity or a field counts 1 for one who has it. */
const PREREQUISITES = `
astroguard | military | ag>=5
civil-inspector | humanities+business | in>=6 ld>=4 em>=6 mp>=2
colonist |  |
diplomat | humanities+mind | in>=7 em>=7 mp>=2 ag<=6 wealth>=1000
doctor | theoretical+applied | dx>=7 in>=8 mp>=2 em>=6
enforcer | mind+body | st>=4 en>=4 dx>=4 ay>=4 in>=5 ld>=5
explorer | business+theoretical business+applied | in>=7 mp>=3 em>=4 wealth>=500
freefaller | applied+body applied+military body+military | dx>=6 ay>=7 ag>=4 hy<=0 ex<=0
handyman | applied+applied | dx>=6 in>=6
interstellar-trader | business | in>=6 mp>=2 wealth>=1000
lawman | body+humanities | st>=4 en>=4 dx>=4 ay>=4
merchant | business+business business+applied | in>=5 em>=7 wealth>=1000
ranger | military+body | st>=4 en>=4 dx>=4 ay>=4
reporter | humanities+business humanities+theoretical | in>=7 mp>=2 ag>=5
scientist | theoretical+applied theoretical+humanities applied+humanities | in>=8
scout | theoretical applied | st>=3 en>=3 dx>=3 ay>=3 mp>=2 em>=6
space-pirate |  | st>=5 en>=5 dx>=5 ay>=5 ag>=7 mp>=2 wealth<=3999 humanities<=0
space-technician | applied+applied | dx>=7 in>=7 mp>=2
spacetrooper | military+body | st>=6 en>=6 dx>=6 ay>=6 ag>=5 nw<=0
spy | mind+body | dx>=7 ay>=5 in>=6 urban>=1
star-sailor | military+applied military+body | ay>=5 in>=7 mp>=2 ex<=0
thinker | mind+applied mind+humanities | in>=7 mp>=5
zero-g-miner | applied business | dx>=5 ay>=3 wealth>=500 ex<=0
`;

/** 7.9: the profession, its skill point modifier, and its money at benefit levels A to F. */
const REWARDS = `
astroguard | 1 | 300 1000 3000 10000 25000 60000
civil-inspector | 4 | 250 700 2000 7000 20000 40000
colonist | 0 | 0 1000 2000 4000 8000 15000
diplomat | 8 | 300 1000 3000 10000 25000 60000
doctor | 10 | 0 3000 1000/IN 4000/IN 10000/IN 20000/IN
enforcer | 6 | 500 1500 3000 10000 25000 60000
explorer | 7 | 0 x3 x5 x10 x25 x50
freefaller | 3 | 300 1000 3000 10000 25000 60000
handyman | 5 | 0 1000 3000 10000 20000 40000
interstellar-trader | 4 | x0 0 x2 x5 x12 x30
lawman | 3 | 250 700 2000 7000 20000 40000
merchant | 5 | x0 0 x3 x10 x20 x40
ranger | 2 | 300 1000 3000 10000 25000 60000
reporter | 7 | 0 2000 500/IN 3000/IN 10000/IN 25000/IN
scientist | 9 | 1000 2000 500/IN 2000/IN 6000/IN 15000/IN
scout | 4 | 300 1000 3000 5000 25000 60000
space-pirate | 6 | x0 x2 x4 x10 x10 x20
space-technician | 8 | 500 2000 5000 15000 30000 60000
spacetrooper | 5 | 300 1000 3000 10000 25000 60000
spy | 7 | 0 0 0 700 4000 20000
star-sailor | 6 | 500 1500 4000 15000 36000 80000
thinker | 10 | 0 0 1000 3000 10000 25000
zero-g-miner | 4 | 0 x2 x3 x5 x10 x20
`;

export const MILITARY = [
  'astroguard',
  'freefaller',
  'lawman',
  'ranger',
  'scout',
  'spacetrooper',
  'star-sailor',
];
export const WAIVER = ['explorer', 'interstellar-trader', 'scout', 'space-pirate', 'star-sailor'];

export const PROFESSIONS = lines(PREREQUISITES).map(([[id], study, bounds], index) => {
  const [, [modifier], money] = lines(REWARDS)[index];
  return {
    id,
    study: study.map((fields) => fields.split('+')),
    bounds: bounds.map((bound) => {
      const [, trait, sign, value] = bound.match(/(\w+)([<>])=(\d+)/);
      return {
        trait,
        least: sign === '>' ? Number(value) : 0,
        most: sign === '<' ? Number(value) : Infinity,
      };
    }),
    modifier: Number(modifier),
    money,
  };
});

export const CHARACTERISTICS = ['st', 'en', 'dx', 'ay', 'in', 'mp', 'ld', 'em', 'ag'];

/** 6.4, in the order of `CHARACTERISTICS`. */
const FIELD_MODIFIERS = {
  theoretical: [0, 0, 0, 0, 8, 2, 0, 0, 0],
  applied: [0, 0, 4, 0, 8, 0, 0, 0, 0],
  business: [0, 0, 0, 0, 0, 0, 2, 4, 0],
  humanities: [0, 0, 0, 0, 6, 2, 0, 4, -15],
  mind: [0, 2, 0, 0, 4, 6, 0, 0, -25],
  body: [8, 4, 4, 4, 0, 0, 0, 0, 15],
  military: [4, 5, 0, 4, 0, 0, 5, 0, 25],
  general: [1, 1, 1, 1, 1, 1, 1, 1, 0],
};

/** The least total for each rating from 2 to 12. */
export const THRESHOLDS = [8, 16, 25, 35, 58, 84, 97, 109, 120, 130, 140];

/** 6.4 to 6.6. */
export function scoreFor(id, face, [ph, co, int, sb], fields) {
  const index = CHARACTERISTICS.indexOf(id);
  const times = [ph * co, ph, co * int, ph * co, int, int, int * sb, int, 1][index];
  const sum = [...fields, 'general'].reduce((total, field) => total + FIELD_MODIFIERS[field][index], 0);
  const rating = 1 + THRESHOLDS.filter((least) => Math.floor(face + sum * times) >= least).length;
  if (id === 'mp') return Math.floor(rating / 2);
  return id === 'ay' ? Math.max(5, rating) : rating;
}

export const countOf = (list, item) => list.filter((other) => other === item).length;

export const hasStudied = ({ study }, fields) =>
  study.length === 0 ||
  study.some((needed) => needed.every((id) => countOf(fields, id) >= countOf(needed, id)));

export const isWithin = ({ bounds }, traits) =>
  bounds.every(({ trait, least, most }) => (traits[trait] ?? 0) >= least && (traits[trait] ?? 0) <= most);

/** What the bounds read, other than characteristics. */
export const backgroundOf = (values) => ({
  wealth: values['initial-wealth'],
  urban: values.urban,
  [values['home-gravity']]: 1,
  humanities: countOf(values.fields, 'humanities'),
});
