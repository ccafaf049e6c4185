import { beforeAll, describe, expect, test } from 'vitest';
import { autoplay } from '@/lib/lab/autoplay';
import { replay } from '@/lib/engine/replay';
import { pin } from '@/lib/engine/system';
import { hardnova } from '@/lib/systems/hardnova';
import { BACKGROUNDS, cheapSkills, DETRIMENTAL, HIGHER_EDUCATION, SCHOOLS, SECTORS, SPECIES } from './book';
import { edited, rowOf, under } from './play';

const STAMP = { at: '2030-01-01T00:00:00.000Z', by: 'tester' };

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

function lives(count, house, pack = hardnova.pack) {
  const game = pin(hardnova, house, pack);
  return Array.from({ length: count }, (_, index) => {
    const { life, trail, prompt } = replay(
      autoplay(game, `${JSON.stringify(house)} ${index}`, STAMP).standing,
    );
    const replies = Object.fromEntries(trail.map(({ entry }) => [entry.step, entry.value ?? entry.faces[0]]));
    const answers = (pattern) =>
      Object.entries(replies).flatMap(([step, reply]) => (pattern.test(step) ? [reply] : []));
    return { values: life.values, changes: life.changes, prompt, replies, answers };
  });
}

describe.each([
  ['the book', {}],
  ['the heroic preset', { 'heroic-abilities': 4, 'heroic-skills': 10 }],
  ['one sector and a required event', { 'one-sector': true, events: 'required', 'max-detriments': 1 }],
  ['no events and no detriments', { events: 'off', 'max-detriments': 0 }],
])('automatic play under %s', (_, house) => {
  let all;
  beforeAll(() => {
    all = lives(50, house);
  });

  test('finishes every life within the limits of its species and background', () => {
    for (const { values, prompt, replies } of all) {
      const { open, jobs } = SPECIES.find(
        ({ species, sex }) => species === values.species && sex === values.sex,
      );
      expect(prompt).toBeUndefined();
      expect(open).toContain(values.background);
      expect(SCHOOLS[values.background]).toContain(values['higher-education']);
      expect(values.sectors).toHaveLength(Math.min(replies['employment/count'], jobs));
      for (const sector of values.sectors) expect(SECTORS[sector]).toContain(values.background);
      expect(values.gimmicks).toEqual([...new Set(values.gimmicks)]);
    }
  });

  test('keeps abilities within 1 to 5 and skills within 0 to 8 at every moment', () => {
    const broken = all
      .flatMap(({ changes }) => changes)
      .filter(
        ({ id, to = 0 }) =>
          (id.startsWith('ability.') && (to < 1 || to > 5)) ||
          (id.startsWith('skill.') && (to < 0 || to > 8)),
      );
    expect(broken).toEqual([]);
  });

  test('spends every ability point, and accounts for those traded', () => {
    for (const { values, answers } of all) {
      const traded = (pattern) => answers(pattern).filter((id) => id.startsWith('ability.')).length;
      expect(sum(Object.values(under(values, 'ability.')))).toBe(
        12 + (house['heroic-abilities'] ?? 0) + traded(/gain$/) - traded(/cost$/),
      );
    }
  });

  test('spends every skill point, and accounts for every level', () => {
    for (const { values, replies, answers } of all) {
      const cheap = cheapSkills(values.background);
      const price = (spent) =>
        sum(Object.entries(spent).map(([id, levels]) => levels * (cheap.includes(id) ? 1 : 2)));
      const levels = (pattern) => sum(answers(pattern).flatMap(Object.values));
      expect(price(replies.training)).toBe(25 + (house['heroic-skills'] ?? 0));
      for (const spent of answers(/^gimmick.*skills$/)) expect(price(spent)).toBe(3);

      const rolled =
        Math.floor(replies['early-education/count'] / 2) +
        replies['higher-education/count'] +
        values.sectors.length;
      const paid = 3 * answers(/cost$/).filter((id) => id.startsWith('skill.')).length;
      expect(sum(Object.values(under(values, 'skill.')))).toBe(
        rolled + levels(/^training$|skills$/) - paid - levels(/loss$/),
      );
    }
  });

  test('uses the house rules up to their limits', () => {
    const seen = (measure) => new Set(all.map(measure));
    const events = { off: [false], required: [true] }[house.events] ?? [true, false];
    expect(seen(({ values }) => 'event-category' in values)).toEqual(new Set(events));
    expect(seen(({ values }) => new Set(values.sectors).size > 1).has(true)).toBe(!house['one-sector']);
    const most = Math.max(
      ...seen(({ answers }) => answers(/^gimmick\/\d+$/).filter((id) => DETRIMENTAL.includes(id)).length),
    );
    expect(Math.min(most, 2)).toBe(house['max-detriments'] ?? 2);
  });
});

test('automatic play uses every species, background, school, sector and way of trading', () => {
  const all = lives(120, {});
  const used = (id) => new Set(all.flatMap(({ values }) => values[id] ?? []));
  expect(used('species')).toEqual(new Set(SPECIES.map(({ species }) => species)));
  expect(used('sex')).toEqual(new Set(['male', 'female']));
  expect(used('background')).toEqual(new Set(BACKGROUNDS));
  expect(used('higher-education')).toEqual(new Set(Object.keys(HIGHER_EDUCATION)));
  expect(used('sectors')).toEqual(new Set(Object.keys(SECTORS)));
  const trades = all.flatMap(({ answers }) => answers(/(cost|gain)$/)).map((id) => id.split('.')[0]);
  expect(new Set(trades)).toEqual(new Set(['ability', 'skill', 'skills']));
});

test('a pack that leaves almost no room still has no dead end', () => {
  const pack = edited((tables) => {
    rowOf(tables.figures, 'highest-skill').value = 1;
    rowOf(tables.figures, 'training-points').value = 100;
    for (const row of tables['species-limits'].rows) {
      row.gimmicks = ['clumsy', 'fame'];
      for (const limit of row.abilities) Object.assign(limit, { min: 2, max: 2 });
    }
  });
  for (const { values, prompt } of lives(20, { events: 'required' }, pack)) {
    expect(prompt).toBeUndefined();
    expect(Object.values(under(values, 'ability.'))).toEqual([2, 2, 2, 2, 2]);
    expect(new Set(Object.values(under(values, 'skill.')))).toEqual(new Set([1]));
    expect(values.gimmicks.slice(0, 2)).toEqual(['clumsy', 'fame']);
  }
});
