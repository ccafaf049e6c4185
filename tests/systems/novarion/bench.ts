import { parsePack } from '@/lib/packs/inspect';
import { novarion } from '@/lib/systems/novarion';

// A setting with plain figures and rows that do nothing, so that a test of the rules owes nothing to the stand-ins.

export const rowOf = (table, id) => table.rows.find((row) => row.id === id);

const idle = (text, length) => Array.from({ length }, (_, n) => ({ text: `${text} ${n + 1}.`, effects: [] }));
const byFace = (rows) => rows.map((row, n) => ({ from: n + 1, to: n + 1, ...row }));
const check = (target, attribute, ...skills) => ({ target, attributes: [attribute], skills });
const nameOf = (id) => id.replace(/^./, (first) => first.toUpperCase());

const calling = (id) => ({
  id,
  name: nameOf(id),
  text: 'A living.',
  qualifications: [],
  needs: 'all',
  entry: check(7, 'str', 'shoot'),
  mishap: check(6, 'con'),
  mishaps: {
    rows: [
      { from: 2, to: 4, text: 'Thrown out.', effects: [], exits: true },
      { from: 5, to: 12, text: 'Shaken.', effects: [], exits: false },
    ],
  },
  opensClasses: [],
});

const school = (id, commissions) => ({ ...calling(id), commissions, growth: idle(`${id} growth`, 10) });

const career = (id, more = {}) => ({
  ...calling(id),
  military: false,
  ranks: ['Hand', 'Senior', 'Chief'],
  commission: { name: 'Commission', check: check(9, 'cha'), ranks: ['Ensign', 'Major', 'Marshal'] },
  promotion: check(8, 'int'),
  freeSkill: [id === 'guard' ? 'notice' : 'work'],
  learning: ['administer', 'connect', 'exert', 'fix', 'heal', 'know', 'any-combat', 'any-skill'].map(
    (skill) => ({ skills: [skill] }),
  ),
  growth: idle(`${id} growth`, 20),
  benefits: { dice: [6], perRank: 0, officerBonus: 0, rows: byFace(idle(`${id} benefit`, 6)) },
  ...more,
});

const polity = (id, faction, careers) => ({
  id,
  name: nameOf(id),
  text: 'A place.',
  currency: `${id} coin`,
  faction,
  careers,
  fallback: 'idler',
  barredClasses: [],
  careerClasses: [],
  growth: { dice: [6], rows: byFace(idle(`${id} growth`, 6)) },
});

/** The built-in pack after a GM's edit, checked as an upload is. */
export function edited(edit, from = novarion.pack) {
  const pack = JSON.parse(JSON.stringify(from));
  edit(pack.tables);
  return parsePack(novarion.packSchema, pack);
}

export const BENCH = edited((tables) => {
  tables.schools.rows = [school('college', false), school('military-academy', true)];
  tables.careers.rows = [
    career('guard', { military: true }),
    career('clerk'),
    career('monk', { opensClasses: ['psychic', 'sunblade', 'judicator'] }),
    career('foreigner'),
    career('idler', { entry: undefined }),
  ];
  tables.polities.rows = [
    polity('home', 'verrane-throne', ['college', 'military-academy', 'guard', 'clerk', 'monk', 'idler']),
    polity('away', 'tessaly-board', ['guard', 'foreigner', 'idler']),
  ];
});

/** The bench with changes, as options for `play`. The edit is handed its careers and polities by id. */
export const bench = (edit) => ({
  pack: edited((tables) => {
    const rows = [tables.schools, tables.careers, tables.polities].flatMap(({ rows }) => rows);
    edit(Object.fromEntries(rows.map((row) => [row.id, row])), tables);
  }, BENCH),
});

/** Every benefit of a Guard's term has these effects. */
export const paying = (...effects) =>
  bench(({ guard }) => guard.benefits.rows.forEach((row) => (row.effects = effects)));

/** A 2 on the Guard's Growth table has these effects. */
export const growing = (...effects) => bench(({ guard }) => (guard.growth[1].effects = effects));
