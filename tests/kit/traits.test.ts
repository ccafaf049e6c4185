import { describe, expect, it } from 'vitest';
import { chosenAt, figure, fromTraits, Traits } from '@/lib/kit';
import { lifeWith, TABLES } from './support';

const traits = new Traits();
const ABILITY = traits.scores({
  id: 'ability',
  table: 'abilities',
  blanks: true,
  gm: { min: 1, max: 9 },
  lab: { group: 'Abilities' },
});
const CASH = traits.score({
  id: 'cash',
  name: 'Cash',
  none: 0,
  show: (n) => `$${n}`,
  gm: { min: 0, max: 99 },
});
const HOME = traits.choice({
  id: 'home',
  name: 'Home',
  table: 'homes',
  effect: ({ name }) => `Born on ${name}`,
  lab: true,
  leadsTo: chosenAt('birth'),
});
const SKILL = traits.skills({
  table: 'skills',
  none: 0,
  order: 'name',
  gm: ({ tables }, { id }) => id !== 'art' && { min: 0, max: figure(tables, 'highest') },
});
const VISITS = traits.scores({ id: 'visits', table: 'homes', order: 'gained', effect: false });
const SCARS = traits.list({ id: 'scars', effect: ({ name }) => `Scar: ${name}` });
const system = fromTraits(traits.all);

const VALUES = {
  'visits.io': 1,
  'ability.grit': 3,
  cash: 20,
  home: 'io',
  'skill.pilot': 2,
  'skill.law': 3,
  'visits.moon': 5,
  scars: ['Limp', 'Burn'],
};
const SUBJECT = { values: VALUES, tables: TABLES };
const shown = (lines) => lines.map(({ id, label, value }) => [id, label, value]);

describe('one declaration gives', () => {
  it('the lines of a sheet', () => {
    expect(
      shown([ABILITY, CASH, HOME, SKILL, VISITS, SCARS].flatMap((trait) => trait.lines(SUBJECT))),
    ).toEqual([
      ['ability.wit', 'Wit', undefined],
      ['ability.grit', 'Grit', 3],
      ['cash', 'Cash', '$20'],
      ['home', 'Home', 'Io'],
      ['skill.law', 'Law', 3],
      ['skill.pilot', 'Pilot', 2],
      ['visits.io', 'Io', 1],
      ['visits.moon', 'Moon', 5],
      ['scars', 'Limp', undefined],
      ['scars', 'Burn', undefined],
    ]);
    expect(CASH.lines(SUBJECT, (_, cash) => ({ note: `${cash * 2} with interest` }))[0].note).toBe(
      '40 with interest',
    );
  });

  it('no line for what a character lacks', () => {
    const blank = { values: { cash: 0 }, tables: TABLES };
    expect([CASH, HOME, SKILL, SCARS].flatMap((trait) => trait.lines(blank))).toEqual([]);
  });

  it.each([
    ['ability.wit', undefined, 2, 'Wit 2'],
    ['ability.wit', 2, 3, 'Wit 2 → 3'],
    ['ability.wit', 3, 3, undefined],
    ['cash', 20, undefined, 'Cash $20 → $0'],
    ['skill.law', undefined, 1, 'Law 0 → 1'],
    ['skill.law', undefined, undefined, undefined],
    ['home', undefined, 'moon', 'Born on Moon'],
    ['scars', ['Limp'], ['Limp', 'Burn', 'Cut'], 'Scar: Burn, Scar: Cut'],
    ['visits.io', 1, 2, undefined],
    ['undeclared', 1, 2, undefined],
  ])('the words for %s going from %j to %j', (id, from, to, words) => {
    expect(system.effect({ id, from, to }, TABLES)).toBe(words);
  });

  it('what a GM may set', () => {
    expect(system.adjustments.offered(VALUES, TABLES)).toEqual([
      { id: 'ability.wit', label: 'Wit', min: 1, max: 9 },
      { id: 'ability.grit', label: 'Grit', min: 1, max: 9 },
      { id: 'cash', label: 'Cash', min: 0, max: 99 },
      { id: 'skill.pilot', label: 'Pilot', min: 0, max: 4 },
      { id: 'skill.law', label: 'Law', min: 0, max: 4 },
    ]);
  });

  it('the lab’s scales and features', () => {
    const { scales, features } = system.measures(TABLES, {});
    expect(scales.map(({ group, id, read }) => [group, id, read(VALUES)])).toEqual([
      ['Abilities', 'ability.wit', 0],
      ['Abilities', 'ability.grit', 3],
      ['Training', 'skills-held', 2],
      ['Training', 'skill-levels', 5],
      ['Training', 'best-skill', 3],
    ]);
    expect(features.map(({ label, read }) => [label, read(VALUES)])).toEqual([
      ['Home', ['io']],
      ['Skills', ['pilot', 'law']],
    ]);
    const leads = (step, offer) => features[0].leadsTo('io', { step, offer, values: {} });
    expect([leads('birth', 'io'), leads('birth', 'moon'), leads('travel', 'io')]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('the skills that a party has, and its totals', () => {
    expect(system.skills(VALUES, TABLES).map(({ id, held }) => [id, held])).toEqual([
      ['pilot', true],
      ['law', true],
      ['art', false],
    ]);
    const party = Object.entries({ Ada: 20, Bo: 0, Cy: 5 }).map(([name, cash]) => ({
      name,
      values: { cash },
      tables: TABLES,
    }));
    expect(CASH.partyLines(party)).toEqual([
      { id: 'cash', label: 'Cash', value: '$25', note: 'Ada $20, Cy $5' },
    ]);
    expect(CASH.partyLines([party[1]])).toEqual([]);
  });
});

it('a number that a GM sets to none leaves the sheet, and any other stays', () => {
  const life = lifeWith({ cash: 20, 'skill.law': 3, 'ability.wit': 2 });
  for (const id of ['cash', 'skill.law', 'ability.wit']) system.adjustments.apply(life, id, 0);
  expect({ ...life.values }).toEqual({ 'ability.wit': 0 });
});

it('a game can work other values out again around an adjustment', () => {
  const { adjustments } = fromTraits(traits.all, (life, adjust) => {
    const before = ABILITY.of(life, 'grit');
    adjust();
    life.add('health', 2 * (ABILITY.of(life, 'grit') - before));
  });
  const life = lifeWith({ 'ability.grit': 3, health: 10 });
  adjustments.apply(life, 'ability.grit', 5);
  expect(life.values.health).toBe(14);
});

it('a skill is trained from the level above none, which may be 0', () => {
  const skills = new Traits().skills({ table: 'skills', none: -1 });
  const life = lifeWith();
  expect([skills.has(life, 'law'), skills.of(life, 'law')]).toEqual([false, -1]);
  skills.raise(life, 'law');
  expect([skills.has(life, 'law'), life.values['skill.law']]).toEqual([true, 0]);
  skills.raise(life, 'law', -1);
  expect('skill.law' in life.values).toBe(false);
});

it('a game without skills has none for a party to lack', () => {
  expect(fromTraits([CASH]).skills).toBeUndefined();
});
