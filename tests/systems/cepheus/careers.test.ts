import { describe, expect, test } from 'vitest';
import { CAREERS } from './book-careers';
import { bonusOf, idFor, live, openIn, scores, serving, STOP, term } from './life';

// Each career is played through every cell of its tables.

const GROUPS = {
  Aircraft: ['Grav Vehicle', 'Rotor Aircraft', 'Winged Aircraft'],
  Animals: ['Farming', 'Riding', 'Survival', 'Veterinary Medicine'],
  'Gun Combat': ['Archery', 'Energy Pistol', 'Energy Rifle', 'Shotgun', 'Slug Pistol', 'Slug Rifle'],
  Gunnery: ['Bay Weapons', 'Heavy Weapons', 'Screens', 'Spinal Mounts', 'Turret Weapons'],
  'Melee Combat': ['Bludgeoning Weapons', 'Natural Weapons', 'Piercing Weapons', 'Slashing Weapons'],
  Sciences: ['Life Sciences', 'Physical Sciences', 'Social Sciences', 'Space Sciences'],
  Vehicle: ['Aircraft', 'Mole', 'Tracked Vehicle', 'Watercraft', 'Wheeled Vehicle'],
  Watercraft: ['Motorboats', 'Ocean Ships', 'Sailing Ships', 'Submarine'],
};

const TABLES = {
  personal: 'personal-development',
  service: 'service-skills',
  specialist: 'specialist-skills',
  advanced: 'advanced-education',
};

/** Each has another modifier, but for two that are told apart by their label. */
const SCORES = { str: 2, dex: 4, end: 7, int: 10, edu: 12, soc: 8 };
const BONUSES = {
  Str: { label: 'Strength', value: -2 },
  Dex: { label: 'Dexterity', value: -1 },
  End: { label: 'Endurance', value: 0 },
  Int: { label: 'Intelligence', value: 1 },
  Edu: { label: 'Education', value: 2 },
  Soc: { label: 'Social Standing', value: 0 },
};

/** The value that a cell raises, where each choice within a group takes the first. */
const valueFor = (cell) =>
  GROUPS[cell]
    ? valueFor(GROUPS[cell][0])
    : cell.startsWith('+1 ')
      ? `characteristic.${idFor(cell.slice(3))}`
      : `skill.${idFor(cell)}`;

/** The scores that went up by 1 at a step, or at the choices that followed from it. */
const raisedAt = ({ changes }, step) =>
  changes
    .filter(
      (change) => `${change.step}/`.startsWith(`${step}/`) && /^(skill|characteristic)\./.test(change.id),
    )
    .filter(({ from = 0, to }) => to === from + 1)
    .map(({ id }) => id);

/** The percentage of 2d6 that reach a total. */
const chanceOf = (least) => {
  const totals = [1, 2, 3, 4, 5, 6].flatMap((a) => [1, 2, 3, 4, 5, 6].map((b) => a + b));
  return `${Math.round((100 * totals.filter((total) => total >= least).length) / 36)}%`;
};

const choice = live({ ...scores(SCORES), ...term(1, { career: STOP }) }).prompt;

test('the 24 careers are on offer', () => {
  expect(choice.options.map(({ id, label }) => [id, label])).toEqual(
    Object.entries(CAREERS).map(([id, { name }]) => [id, name]),
  );
});

describe.each(Object.entries(CAREERS))('%s', (id, career) => {
  const checks = { ...career, qualify: id === 'drifter' ? null : career.qualify };
  const CHECKS = ['qualify', 'survival', 'commission', 'advancement'];
  const ranked = !!career.commission;

  test('rolls the book’s checks', () => {
    const { asked } = live({
      ...scores(SCORES),
      ...term(1, { career: id, ...(ranked && { commission: 12 }) }),
    });
    for (const name of [...CHECKS, 'reenlist']) {
      const roll = asked[`term/1/${name}`];
      if (!checks[name]) {
        expect(roll).toBeUndefined();
        continue;
      }
      const [, score, target] = /^(\w+ )?(\d+)\+$/.exec(checks[name]);
      const bonus = BONUSES[score?.trim()];
      expect(roll.modifiers).toEqual(bonus ? [bonus] : []);
      expect(roll.rows[1].from).toBe(Math.max(Number(target), name === 'survival' ? 3 + bonusOf(roll) : 0));
    }
  });

  test('shows their odds beforehand, and rolls to qualify in the same press', () => {
    const { facts, rollStep } = choice.options.find((option) => option.id === id);
    const odds = CHECKS.map((name) => {
      if (!checks[name]) return 'No roll';
      const [score, target] = checks[name].split(' ');
      return chanceOf(Math.max(parseInt(target) - BONUSES[score].value, name === 'survival' ? 3 : 2));
    });
    expect(facts.map(({ value }) => value)).toEqual(odds);
    expect(rollStep).toBe(checks.qualify ? 'term/1/qualify' : undefined);
  });

  test('as a first career gives all its service skills at level 0', () => {
    const home = { ...scores({ edu: 2 }), homeworld: 'industrial', 'homeworld-skill': 'broker' };
    const { skills } = live({ ...home, ...term(1, { career: id, survival: STOP }) });
    const [, first] = /\[(.*)-1\]/.exec(career.ranks[0]) ?? [];
    expect(skills).toEqual({
      broker: 0,
      ...Object.fromEntries(career.service.map((skill) => [idFor(skill), 0])),
      ...(first && { [valueFor(first).slice('skill.'.length)]: 1 }),
    });
  });

  test.each(Object.entries(TABLES))('trains on its %s table', (column, table) => {
    career[column].forEach((cell, place) => {
      const { life, asked } = live({
        ...scores({ edu: 8 }),
        ...term(1, { career: id, 'skill/1/table': table, 'skill/1': place + 1 }),
      });
      expect(raisedAt(life, 'term/1/skill/1')).toEqual([valueFor(cell)]);
      if (GROUPS[cell])
        expect(openIn(asked[`term/1/skill/1/${idFor(cell)}`])).toEqual(GROUPS[cell].map(idFor));
      expect('term/1/skill/2' in asked).toBe(!ranked);
    });
  });

  /** Rank 2 after one term, and one more in each that follows. */
  const rising = (terms) => ({
    ...serving(id, terms),
    ...term(1, { commission: 12 }),
    ...Object.fromEntries(Array.from({ length: terms }, (_, n) => [`term/${n + 1}/advancement`, 12])),
  });

  test.runIf(ranked)('has the book’s ranks, with their skills', () => {
    const { life, story } = live(rising(5));
    const promotions = life.changes.flatMap((change, place) =>
      change.id === 'rank' && change.to > 0 ? [life.changes[place + 1]] : [],
    );
    expect(promotions).toHaveLength(6);
    career.ranks.slice(1).forEach((cell, place) => {
      const [, title, skill] = /^(.*?)(?: \[(.*)-1\])?$/.exec(cell);
      expect(story.filter((line) => line.endsWith(` ${title}.`))).not.toEqual([]);
      const next = promotions[place];
      expect(next.step.includes('/skill/') || next.id === 'rank' ? undefined : next.id).toBe(
        skill && valueFor(skill),
      );
    });
    expect(life.tables.careers.rows.find((row) => row.id === id).ranks[0]).toBe(
      career.ranks[0].split(' [')[0],
    );
  });

  test('pays its cash', () => {
    const paid = [1, 2, 3, 4, 5, 6].map((face) => {
      const { values, asked } = live(term(1, { career: id, 'benefit/1/table': 'cash', 'benefit/1': face }));
      return [values.credits, face + bonusOf(asked['term/1/benefit/1'])];
    });
    expect(paid.map(([credits]) => credits)).toEqual(paid.map(([, total]) => career.cash[total - 1]));
    const retired = (face) =>
      live({ ...serving(id, 5), ...term(5, { 'benefit/1/table': 'cash', 'benefit/1': face }) }).values
        .credits;
    expect(retired(6)).toBe(career.cash[6]);
  });

  test('gives its material benefits', () => {
    career.material.forEach((cell, place) => {
      if (!cell) return expect(ranked).toBe(false);
      const [last, script] = place < 6 ? [1, term(1, { career: id })] : [4, rising(4)];
      const step = `term/${last}/benefit/1`;
      const shares = cell.includes('Shares') && { [`${step}/ship-shares`]: 4 };
      const { life, values } = live({ ...script, [step]: Math.min(place + 1, 6), ...shares });
      if (cell.startsWith('+1')) expect(raisedAt(life, step)).toEqual([valueFor(cell)]);
      else if (shares) expect(values['ship-shares']).toBe(4);
      else if (cell === 'Weapon') expect(values.gear).toEqual(['cudgel']);
      else expect(values.benefits[0]).toBe(idFor(cell));
    });
  });

  test('pays its share of a doctor’s bill', () => {
    const drafts = /defense|marine|navy|scout/.test(id);
    const poor = /barbarian|belter|colonist|drifter|rogue/.test(id);
    const [low, middle, high] = drafts ? [75, 100, 100] : poor ? [0, 50, 75] : [50, 75, 100];
    const shareAt = (roll) => {
      const hurt = { career: id, survival: 2, mishap: 6, injury: 5, 'medical-cover': roll };
      const { values, scores } = live(term(1, hurt), { mishaps: true });
      expect(scores.str).toBe(7);
      return 100 - (values.debt ?? 0) / 50;
    };
    expect([3, 4, 7, 8, 11, 12].map(shareAt)).toEqual([0, low, low, middle, middle, high]);
  });

  test('has deaths of its own', () => {
    const { life, story } = live(term(1, { career: id, survival: 2 }));
    const own = life.tables.perils.rows.filter((row) => row.career === career.name);
    expect(own.length).toBeGreaterThan(1);
    const { danger } = own.find((row) => row['last-line'] === story.at(-1));
    expect(story.at(-2)).toContain(danger);
  });
});

test.each([
  ['aircraft', 'aerospace-defense', 'Aircraft'],
  ['watercraft', 'maritime-defense', 'Watercraft'],
])('a level in Vehicle that goes to %s must go on to one of its kinds', (group, career, name) => {
  const training = { 'skill/1/table': 'personal-development', 'skill/1': 6, 'skill/1/vehicle': group };
  const { asked } = live(term(1, { career, ...training }));
  expect(openIn(asked[`term/1/skill/1/${group}`])).toEqual(GROUPS[name].map(idFor));
});
