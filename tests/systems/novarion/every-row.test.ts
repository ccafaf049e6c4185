import { describe, expect, test } from 'vitest';
import { novarion } from '@/lib/systems/novarion';
import { growing, paying } from './bench';
import { attacks, ATTRIBUTES, COMMISSIONED, firstOpen, GROWN, play, scores, term } from './play';
import { ARMOUR, CYBERWARE, GEAR, MELEE, RANGED } from './price-lists';

const { pack } = novarion;
const { polities, schools, careers } = pack.tables;
const GIFTED = scores(Object.fromEntries(ATTRIBUTES.map((id) => [id, 14])));

/** A life whose term `n` is spent there: the second, after the fallback, where a career takes no beginners. */
function spendTerm(
  { id, qualifications },
  steps,
  polity = polities.rows.find(({ careers }) => careers.includes(id)),
) {
  const late = qualifications.some(({ type }) => type === 'terms');
  const before = late ? term(1, { 'career/1': polity.fallback, next: 'change' }) : {};
  const after = careers.rows.some((row) => row.id === id) ? {} : { 'term/2/career/1': polity.fallback };
  const n = late ? 2 : 1;
  const script = {
    polity: polity.id,
    ...GIFTED,
    ...before,
    ...term(n, { 'career/1': id, ...steps }),
    ...after,
  };
  const life = play(script, { pack, otherwise: firstOpen });
  const changes = (step) =>
    life.life.changes.filter((change) => change.step?.startsWith(`term/${n}/${step}`));
  return { ...life, changes };
}

/** The row's story is told, and each of its effects leaves a mark that the log can put in words. */
function expectApplied(life, step, { text, effects }) {
  expect(life.next).toBeUndefined();
  expect(life.story.join(' ')).toContain(text);
  const words = life.changes(step).flatMap((change) => novarion.effect(change, pack.tables) ?? []);
  const marks = effects.filter(({ type, amount }) => !(type === 'cash' && amount < 0));
  expect(words.length, text).toBeGreaterThanOrEqual(marks.length);
}

describe.each([...schools.rows, ...careers.rows])('$name', (row) => {
  test('reaches every Growth row', () => {
    for (const [index, outcome] of row.growth.entries()) {
      expectApplied(
        spendTerm(row, { ...(row.ranks && COMMISSIONED), 'growth/1': index + 1 }),
        'growth/1',
        outcome,
      );
    }
  });

  test('reaches every Mishap', () => {
    for (const outcome of row.mishaps.rows) {
      const life = spendTerm(row, { mishap: 2, 'mishap-table': outcome.to });
      expectApplied(life, 'mishap-table', outcome);
      expect(life.values['expelled-from']).toEqual(outcome.exits ? [row.id] : undefined);
    }
  });
});

describe.each(careers.rows)('$name', (row) => {
  test('reaches every Learning row', () => {
    for (const [index, { skills }] of row.learning.entries()) {
      const [{ id }] = spendTerm(row, { learning: index + 1 }).changes('learning');
      expect(skills[0].startsWith('any-') || skills.includes(id.slice('skill.'.length))).toBe(true);
    }
  });

  test('reaches every benefit', () => {
    for (const outcome of row.benefits.rows) {
      const steps =
        outcome.from > 7 ? { ...COMMISSIONED, benefit: outcome.from - 3 } : { benefit: outcome.from - 1 };
      expectApplied(spendTerm(row, steps), 'benefit', outcome);
    }
  });
});

test.each(polities.rows)('$name reaches every Growth row', (polity) => {
  const fallback = careers.rows.find(({ id }) => id === polity.fallback);
  for (const outcome of polity.growth.rows) {
    const steps = { ...COMMISSIONED, 'growth/1/table': 'polity', 'growth/1': outcome.from };
    expectApplied(spendTerm(fallback, steps, polity), 'growth/1', outcome);
  }
});

describe('the price lists', () => {
  const RICH = { ...paying({ type: 'cash', amount: 50_000 }), house: { 'max-tech-level': 5 } };
  const { wares } = play({}, RICH).asked.shop;

  function buy(name, cost, load, techLevel, count = 1) {
    const { id, label, detail } = wares.find(({ label }) => label === name || label === `${name} weapon`);
    const life = play({ shop: { [id]: count } }, RICH);
    const { values } = life;
    expect(values.credits - values['credits-left'], name).toBe(cost * count);
    expect(values['load.readied'] + values['load.stowed'], name).toBe(Number(load));
    expect(detail).toContain(`TL ${techLevel}`);
    return { values, detail, attack: attacks(life)[label] };
  }

  test('have nothing that the book lacks', () =>
    expect(wares).toHaveLength([ARMOUR, RANGED, MELEE, GEAR].flat().length));

  test('sell every armour', () => {
    for (const [name, , armourClass, ...price] of ARMOUR) {
      expect(buy(name, ...price).values['armour-class']).toBe(parseInt(armourClass));
    }
  });

  test('sell every ranged weapon', () => {
    for (const [name, damage, range, cost, magazine, load, techLevel, traits] of RANGED) {
      const { attack, detail } = buy(name, cost, load, techLevel);
      expect(attack).toBe(`−${traits.includes('energy') ? 1 : 2} to hit, ${damage}; ${range} m`);
      expect(detail).toContain(magazine === '-' ? '' : `magazine ${magazine}, ${traits}`);
    }
  });

  test('sell every melee weapon', () => {
    for (const [name, damage, shock, , ...price] of MELEE) {
      const words = shock === 'none' ? '' : `; Shock ${shock.replace(' / ', '/AC ')}`;
      expect(buy(name.replace(' (non-lethal)', ''), ...price).attack).toBe(`−2 to hit, ${damage}${words}`);
    }
  });

  test('sell all the gear that has a price', () => {
    for (const [name, cost, load, bundles, techLevel] of GEAR) {
      if (cost !== 'no price') buy(name, cost, bundles ? load : load * 3, techLevel, 3);
    }
  });

  test('have every implant, for careers to fit', () => {
    for (const [index, [name, cost, strain, techLevel]] of CYBERWARE.entries()) {
      const row = pack.tables.cyberware.rows[index];
      expect(row).toMatchObject({ name, cost: Number(cost), techLevel: Number(techLevel) });
      const { values } = play(GROWN, growing({ type: 'cyberware', implant: row.id }));
      expect(values['strain.permanent']).toBe(Number(strain));
    }
  });
});
