import { describe, expect, it } from 'vitest';
import { check } from '@/tests/engine/support/forge';
import { Table } from '@/tests/engine/support/table';
import released from '@/tests/fixtures/characters/universe-1-approved.json';
import { seated } from './play';

/** An approved colonist with MP 2 and every other characteristic 5, after the GM's adjustments. */
function approved(adjustments = {}) {
  const table = seated().submit().verdict('approve');
  for (const [id, value] of Object.entries(adjustments)) table.act({ kind: 'adjust', id, value });
  return table;
}

describe('a rise', () => {
  it.each([
    ['an unfamiliar skill', 'gunnery', 8, 1],
    ['a familiar one', 'agriculture', 3, 1],
    ['level 1', 'law', 2, 2, { 'skill.law': 1 }],
    ['level 4', 'law', 5, 5, { 'skill.law': 4 }],
  ])('from %s', (_, id, cost, level, adjustments) => {
    const table = approved(adjustments);
    expect(() => table.award('rise', cost - 1, id)).toThrow(`takes ${cost} Experience Points.`);
    table.award('rise', cost, id);
    expect(table.character.phase.status).toBe('draft');
    const { file } = table.submit().verdict('approve');
    expect(file.values[`skill.${id}`]).toBe(level);
    expect(file.values.familiar).not.toContain(id);
    expect(check(file).result).toBe('verified');
  });

  it.each([
    ['streetwise', { 'skill.streetwise': 4 }, 'Streetwise stops at level 4.'],
    ['law', { 'skill.law': 5 }, 'Law cannot rise past Intelligence, which is 5.'],
    ['life-sense', {}, 'A psionic skill takes Mental power 4 to improve.'],
  ])('in %s meets its ceiling', (id, adjustments, rule) => {
    expect(() => approved(adjustments).award('rise', 9, id)).toThrow(rule);
  });

  it('gives a vehicle skill’s new level in sub-skill points, to at most 9 each', () => {
    const table = approved({ 'skill.ground-vehicles': 3, 'subskill.truck': 7 }).award(
      'rise',
      4,
      'ground-vehicles',
    );
    expect(table.now.prompt.points).toBe(4);
    expect(() => table.answer(table.step, { truck: 3, sled: 1 })).toThrow(/Truck/);
    expect(table.answer(table.step, { truck: 2, sled: 2 }).values).toMatchObject({
      'subskill.truck': 9,
      'subskill.sled': 2,
    });
  });

  it('in Linguistics gives a new language, and another script from level 3', () => {
    const table = approved({ 'skill.linguistics': 1 }).award('rise', 2, 'linguistics');
    expect(() => table.answer(table.step, { greek: 1 })).toThrow(/Linguistics 3/);
    table.answer(table.step, { dutch: 1 }).award('rise', 3, 'linguistics');
    expect(table.now.prompt.rows.map(({ id }) => id)).not.toContain('dutch');
    expect(table.answer(table.step, { greek: 1 }).values.languages).toEqual(['universal', 'dutch', 'greek']);
  });

  it('in Perception starts from 2', () => {
    expect(approved().award('perception', 3, 'perception').values.perception).toBe(3);
  });
});

it.each([
  ['environ', 'fl-ju', 'environ.fl-ju', 6],
  ['gravity', 'lt', 'gravity.lt', 5],
  ['urban', undefined, 'urban', 6],
])(
  'the GM’s award of %s adds one level at once, and to nothing else, up to its maximum',
  (award, of, id, max) => {
    const table = approved({ [id]: max - 1 });
    const before = table.values;
    expect(table.award(award, 1, of).file.values).toEqual({ ...before, [id]: max });
    expect(() => table.award(award, 1, of)).toThrow(`stops at level ${max}.`);
  },
);

it('a released character rises, is awarded, and verifies', () => {
  const table = new Table(undefined, check(released).character);
  table.award('rise', 8, 'air-vehicles');
  table.answer(table.step, { glider: 1 }).submit().verdict('approve').award('urban', 1);
  expect(table.file.values).toMatchObject({
    'skill.air-vehicles': 1,
    'subskill.glider': 1,
    urban: released.values.urban + 1,
  });
  expect(check(table.file)).toMatchObject({ result: 'verified', character: { status: 'approved' } });
});
