import { describe, expect, test } from 'vitest';
import { cepheus } from '@/lib/systems/cepheus';
import { ARMOUR, EQUIPMENT, WEAPONS } from './book-prices';
import { bonusOf, idFor, live, openIn, serving, STOP, term } from './life';

const cash = (...faces) =>
  Object.fromEntries(
    faces.flatMap((face, place) => [
      [`benefit/${place + 1}/table`, 'cash'],
      [`benefit/${place + 1}`, face],
    ]),
  );

describe('benefit rolls', () => {
  test.each([
    [3, 5, 0],
    [4, 6, 0],
    [5, 7, 1],
    [6, 8, 1],
  ])('after five terms at rank %i are %i, with %i added in kind', (rank, count, bonus) => {
    const promotions = Array.from({ length: rank - 1 }, (_, n) => [`term/${n + 1}/advancement`, 12]);
    const { rolls, asked } = live({
      ...serving('navy', 5),
      'term/1/commission': 12,
      ...Object.fromEntries(promotions),
    });
    const benefits = rolls.filter((step) => step.includes('benefit'));
    expect(benefits.map((step) => [asked[step].dice, bonusOf(asked[step])])).toEqual(
      Array(count).fill([[6], bonus]),
    );
  });

  test('are on cash at most three times in a life', () => {
    const { asked, values } = live({
      ...serving('navy', 2),
      ...term(2, cash(1, 2)),
      ...serving('scout', 2, 3),
      ...term(4, cash(3)),
    });
    expect(asked).not.toHaveProperty(['term/4/benefit/2/table']);
    expect(values).toMatchObject({ credits: 16_000, benefits: ['low-passage'] });
  });

  test.each([
    ['nothing after four terms', serving('navy', 4), 4, 0],
    ['1 with Gambling, even at level 0', serving('noble', 1), 1, 1],
    ['1 after five terms in the career', serving('navy', 5), 5, 1],
    ['nothing after six terms in two', { ...serving('navy', 3), ...serving('scout', 3, 4) }, 6, 0],
    ['1 after seven terms in all', { ...serving('navy', 4), ...serving('scout', 3, 5) }, 7, 1],
    ['only 1 with both', serving('noble', 5), 5, 1],
  ])('on cash add %s', (_, script, last, bonus) => {
    expect(bonusOf(live({ ...script, ...term(last, cash(STOP)) }).prompt)).toBe(bonus);
  });

  test('give the sixth row in kind where the seventh is empty', () => {
    const pack = structuredClone(cepheus.pack);
    pack.tables.careers.rows.find(({ id }) => id === 'navy').material.pop();
    const promotions = Object.fromEntries([1, 2, 3, 4].map((number) => [`term/${number}/advancement`, 12]));
    const script = { ...serving('navy', 4), 'term/1/commission': 12, ...promotions, 'term/4/benefit/1': 6 };
    expect(live(script).values.benefits[0]).toBe('explorers-society');
    expect(live(script, {}, pack).values.benefits[0]).toBe('high-passage');
  });

  test('give the Explorers’ Society only once', () => {
    const { values } = live({ ...serving('scout', 2), ...term(2, { 'benefit/1': 5, 'benefit/2': 5 }) });
    expect(values.benefits).toEqual(['explorers-society']);
  });

  test('give Ship Shares that are never cash', () => {
    const { values } = live(term(1, { career: 'belter', 'benefit/1': 5, 'benefit/1/ship-shares': 6 }));
    expect(values).toMatchObject({ 'ship-shares': 6, credits: 0, cash: 0 });
  });

  test('give a second weapon, or a level in the first one’s skill', () => {
    const first = { 'benefit/1': 3, 'benefit/1/weapon': 'sword', 'benefit/2': 3 };
    const twice = (replies) => live({ ...serving('navy', 2), ...term(2, { ...first, ...replies }) });
    const armed = twice({ 'benefit/2/weapon-or-skill': 'a-weapon', 'benefit/2/weapon': 'rifle' });
    expect(armed.values.gear).toEqual(['sword', 'rifle']);
    expect(armed.asked).not.toHaveProperty(['term/2/benefit/1/weapon-or-skill']);
    const skilled = twice({
      'benefit/2/weapon-or-skill': 'a-level-of-skill',
      'benefit/2/weapon-skill': 'slashing-weapons',
    });
    expect(openIn(skilled.asked['term/2/benefit/2/weapon-skill'])).toEqual([
      'piercing-weapons',
      'slashing-weapons',
    ]);
    expect([skilled.values.gear, skilled.skills['slashing-weapons']]).toEqual([['sword'], 1]);
  });

  test('give the Shotgun as a thing, and then as a skill', () => {
    const replies = { 'benefit/1/weapon': 'shotgun', 'benefit/2/weapon-or-skill': 'a-level-of-skill' };
    const { values, skills } = live({
      ...serving('navy', 2),
      ...term(2, { 'benefit/1': 3, 'benefit/2': 3, ...replies }),
    });
    expect([values.gear, skills.shotgun]).toEqual([['shotgun'], 1]);
  });
});

test.each([
  ['four terms', serving('navy', 4), undefined],
  ['five', serving('navy', 5), 10_000],
  ['seven', serving('navy', 7), 14_000],
  ['four and three', { ...serving('navy', 4), ...serving('scout', 3, 5) }, undefined],
  ['five and six', { ...serving('navy', 5), ...serving('scout', 6, 6) }, 22_000],
  ['three and two as a Drifter', { ...serving('drifter', 3), ...serving('drifter', 2, 4) }, 10_000],
])('the pension for %s', (_, script, pension) => {
  expect(live(script, { 'max-terms': 12 }).values.pension).toBe(pension);
});

test('debts are paid before shopping, and what cannot be paid stands', () => {
  const sued = (face) =>
    live({ ...serving('navy', 2), ...term(2, { survival: 2, mishap: 3, ...cash(face) }) }, { mishaps: true });
  expect(sued(6).values).toMatchObject({ credits: 40_000, debt: 0 });
  expect(sued(6).asked.shopping.budget).toBe(40_000);
  expect(sued(1).values).toMatchObject({ credits: 0, debt: 9_000 });
});

describe('the shop', () => {
  const shopping = (basket, house?) => live({ ...term(1, cash(6)), shopping: basket }, house);
  const WARES = [...WEAPONS, ...ARMOUR, ...EQUIPMENT];
  const { prompt, life } = shopping(STOP);

  test('has every price and weight', () => {
    expect(prompt.wares.map(({ label, price, load }) => [label, price, load])).toEqual(
      WARES.map(([name, , price, weight]) => [name, price, weight]),
    );
  });

  test.each([undefined, ...Array(16).keys()])(
    'sells up to tech level %s, which is 12 by the book',
    (level) => {
      const { wares } = shopping(STOP, level === undefined ? {} : { 'max-tech-level': level }).prompt;
      expect(wares.filter(({ closed }) => !closed).map(({ label }) => label)).toEqual(
        WARES.filter(([, tech]) => tech <= (level ?? 12)).map(([name]) => name),
      );
    },
  );

  test('has each weapon’s damage and skill, and each armour’s rating and need', () => {
    const { weapons, armour } = life.tables;
    expect(
      weapons.rows.map(({ damage, skill }) => [damage, skill.join(' or ').replaceAll(' Weapons', '')]),
    ).toEqual(WEAPONS.map((row) => row.slice(4)));
    expect(
      armour.rows.map((row) => [[row.rating, row['against-lasers'] ?? []].flat().join('/'), row.skill ?? '']),
    ).toEqual(ARMOUR.map((row) => row.slice(4)));
  });

  test('says what a weapon uses, and what armour needs', () => {
    const detailOf = (name) => prompt.wares.find(({ label }) => label === name).detail;
    expect(['Rifle', 'Vacc Suit', 'Ablat'].map(detailOf)).toEqual([
      'Damage 3d6. Uses Slug Rifle.',
      'Stops 6 damage. Needs Zero-G.',
      'Stops 3 damage. Against lasers, 8.',
    ]);
  });

  test('takes cash, and leaves the credits as they were before shopping', () => {
    const { values } = shopping({ [idFor('Laser Pistol')]: 1, cloth: 1, torch: 2 });
    expect(values).toMatchObject({
      credits: 50_000,
      cash: 48_748,
      gear: ['laser-pistol', 'cloth', 'torch', 'torch'],
    });
  });
});
