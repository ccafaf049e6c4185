import { describe, expect, test } from 'vitest';
import { novarion } from '@/lib/systems/novarion';
import { bench, rowOf } from './bench';

const effect =
  (effect) =>
  ({ guard }) =>
    (guard.growth[0].effects = [effect]);

test.each([
  [
    'a Mishap table with a gap',
    ({ guard }) => (guard.mishaps.rows[1].from = 6),
    'Careers, Guard, Mishaps, Roll 6–12, From: No row takes a roll of 5.',
  ],
  ['an overlap', ({ guard }) => (guard.mishaps.rows[1].from = 4), 'An earlier row also takes a roll of 4'],
  [
    'a table that starts late',
    ({ college }) => (college.mishaps.rows[0].from = 3),
    'No row takes a roll of 2',
  ],
  [
    'a table that ends early',
    ({ home }) => home.growth.rows.pop(),
    'Polities, Home, Growth, Roll 5, To: No row takes a roll of 6.',
  ],
  ['a row that runs backwards', ({ guard }) => (guard.benefits.rows[2].to = 1), 'runs backwards'],
  ['19 Growth rows', ({ guard }) => guard.growth.pop(), 'Growth: This needs exactly 20'],
  ['7 Learning rows', ({ guard }) => guard.learning.pop(), 'Learning: This needs exactly 8'],
  [
    'an unknown skill to learn',
    ({ guard }) => (guard.learning[0].skills = ['juggle']),
    '"juggle" is not in Skills',
  ],
  [
    'a group of skills in a check',
    ({ guard }) => (guard.entry.skills = ['any-combat']),
    '"any-combat" is not in',
  ],
  ['an unknown ware', effect({ type: 'item', ware: 'yacht', count: 1 }), '"yacht"'],
  ['an unknown implant', effect({ type: 'cyberware', implant: 'tail' }), '"tail"'],
  ['an unknown field', effect({ type: 'contact', field: 'opera' }), '"opera"'],
  ['an unknown faction', effect({ type: 'reputation', faction: 'cats', amount: 1 }), '"cats"'],
  [
    'an attribute listed twice',
    effect({ type: 'attribute', attributes: ['str', 'str'], amount: 2 }),
    'listed twice',
  ],
  ['an effect that is code', effect({ type: 'script' }), 'type'],
  ['an unknown next career', ({ guard }) => (guard.next = ['king']), '"king"'],
  ['an unknown class to open', ({ guard }) => (guard.opensClasses = ['wizard']), '"wizard"'],
  [
    'an unknown qualification',
    ({ guard }) => (guard.qualifications = [{ type: 'career', career: 'king' }]),
    '"king"',
  ],
  [
    'a school and a career with one id',
    ({ college }, { schools }) => schools.rows.push({ ...college, id: 'guard' }),
    'Its id "guard" is taken by a row of',
  ],
  ['a fallback with an Entry roll', ({ home }) => (home.fallback = 'guard'), 'The fallback must be'],
  ['a fallback that the polity lacks', ({ home }) => home.careers.pop(), 'The fallback must be'],
  [
    'a polity with no open class',
    ({ home }) => (home.barredClasses = ['warrior', 'expert', 'psychic']),
    'must be open to everyone',
  ],
  ['a missing figure', (_, { figures }) => figures.rows.pop(), 'Figures: There is no row for Base effort'],
  ['a die of one side', (_, { figures }) => (rowOf(figures, 'hit-die').value = 1), 'two sides'],
  ['an array of five', (_, { array }) => array.rows.pop(), 'exactly 6'],
  ['modifiers out of order', (_, { modifiers }) => modifiers.rows.reverse(), 'must rise'],
  ['no unarmed attack', (_, { weapons }) => weapons.rows.pop(), '"unarmed"'],
  ['a package of nothing known', (_, { packages }) => (packages.rows[0].items[0].ware = 'yacht'), '"yacht"'],
  [
    'a pairing of a pairing',
    (_, { classes }) => (classes.rows[3].partials = ['expert', 'expert-psychic']),
    'whole classes',
  ],
  [
    'a technique of a mundane skill',
    (_, { techniques }) => (techniques.rows[0].discipline = 'heal'),
    'psychic rows of Skills',
  ],
  ['check dice for no skill', (_, { foci }) => delete rowOf(foci, 'specialist').perSkill, 'need a skill'],
])('a pack is refused for %s', (_, edit, words) => expect(() => bench(edit)).toThrow(words));

describe('the starter pack', () => {
  const { polities, schools, careers } = novarion.pack.tables;
  const outcomes = careers.rows.flatMap(({ growth, benefits, mishaps }) => [
    ...growth,
    ...benefits.rows,
    ...mishaps.rows,
  ]);

  test('has four polities, both schools and twelve careers, or more', () => {
    expect(polities.rows.length).toBeGreaterThanOrEqual(4);
    expect(schools.rows.map(({ id }) => id)).toEqual(['college', 'military-academy']);
    expect(careers.rows.length).toBeGreaterThanOrEqual(12);
    expect(rowOf(careers, 'politician').commission.name).toBe('Election');
  });

  test('uses every benefit of the text', () => {
    const types =
      'cash item attribute contact far-trader-share megacorp-share pension reputation rumor ship-weapon-license ship-share trade-information injury cyberware';
    expect(outcomes.flatMap(({ effects }) => effects.map(({ type }) => type))).toEqual(
      expect.arrayContaining(types.split(' ')),
    );
  });

  test('gives every row a story of its own', () => {
    expect(new Set(outcomes.map(({ text }) => text)).size).toBe(outcomes.length);
  });
});
