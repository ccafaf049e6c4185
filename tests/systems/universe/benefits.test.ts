import { expect, test } from 'vitest';
import { MILITARY, PROFESSIONS } from './book';
import { gifted, openIn, play, totalling } from './play';

/** Years and a total that give each level. */
const LEVELS = { A: [4, 10], B: [4, 11], C: [12, 15], D: [20, 23], E: [20, 24], F: [20, 29] };

function retire(id, level, more = {}) {
  const { study } = PROFESSIONS.find((profession) => profession.id === id);
  const [years, total] = LEVELS[level];
  return play({
    ...gifted(...(study[0] ?? [])),
    profession: id,
    'declared-years': String(years),
    employment: id === 'colonist' || id === 'thinker' ? undefined : 10,
    benefits: totalling(total),
    ...more,
  });
}

function wealthAfter(money, intelligence) {
  if (money.startsWith('x')) return 1000 * Number(money.slice(1));
  return 1000 + parseInt(money) * (money.endsWith('/IN') ? intelligence : 1);
}

test.each(PROFESSIONS)('$id reaches every level, with its money', ({ id, money }) => {
  for (const [index, level] of Object.keys(LEVELS).entries()) {
    const { values, scores } = retire(id, level);
    expect(values).toMatchObject({
      profession: id,
      'benefit-level': level,
      wealth: wealthAfter(money[index], scores.in),
    });
    expect('rank' in values).toBe(MILITARY.includes(id));
    expect(values.possessions.filter((item) => item.endsWith('uniform'))).toHaveLength(
      MILITARY.includes(id) ? 2 : 0,
    );
  }
});

test('the level at each total', () => {
  const level = (total) =>
    play({
      'declared-years': String(Math.min(20, Math.floor((total - 1) / 4) * 4)),
      benefits: totalling(total),
    }).values['benefit-level'];
  expect([5, 10, 11, 14, 15, 18, 19, 23, 24, 28, 29, 30].map(level).join('')).toBe('AABBCCDDEEFF');
});

test('lower levels are not added', () => {
  expect(retire('colonist', 'E').values.possessions).toEqual(['Car']);
});

test('ranks, pensions, passage and status', () => {
  expect(retire('star-sailor', 'C').values).toMatchObject({ rank: 'Lieutenant', pension: 300, passage: 20 });
  expect(retire('star-sailor', 'F').values).toMatchObject({
    rank: 'Admiral',
    pension: 10_000,
    passage: 'unlimited',
  });
  expect(retire('star-sailor', 'A').values).not.toHaveProperty('passage');
  expect(retire('scout', 'D').values).not.toHaveProperty('pension');
  expect(retire('space-pirate', 'C').values.status).toBe('Wanted by federation');
  expect(retire('reporter', 'F').values.status).toBe('Federation-wide celebrity');
});

test('some items come at every level', () => {
  expect(retire('spy', 'A').values.possessions).toEqual(['False identity papers']);
  expect(retire('reporter', 'C').values.possessions).toEqual(['Audio recorder', 'Superoid camera']);
});

test('some levels hold a choice', () => {
  const inspector = retire('civil-inspector', 'C', {
    'benefits/translator-or-commlink': 'interstellar-commlink',
  });
  expect(inspector.values.possessions).toEqual(['Interstellar commlink']);
  const spy = retire('spy', 'F', { 'benefits/handgun': 'needle-pistol' });
  expect(spy.values.possessions).toEqual(['False identity papers', 'Arc gun', 'Needle pistol']);
});

test('ruling 18: a handgun is a projectile pistol', () => {
  expect(openIn(retire('lawman', 'F').asked['benefits/handgun'])).toEqual([
    'needle-pistol',
    'pistol',
    'plastic-pistol',
  ]);
  expect(openIn(retire('spy', 'C').asked['benefits/handgun-or-laser-pistol'])).toContain('cl8-laser-pistol');
});
