import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rulebookOf } from '@/lib/packs/rulebook';
import { pin } from '@/lib/engine/system';
import { findSystem, SYSTEMS } from '@/lib/systems';
import { CODED } from '@/tests/engine/support/systems';

const layoutOf = (system, table) =>
  rulebookOf(pin(findSystem(system))).tables.find(({ id }) => id === table).layout;

const gridsOf = (layout) =>
  layout.kind === 'grid' ? [layout] : layout.cards.flatMap(({ parts }) => parts.map(({ grid }) => grid));

describe.each(SYSTEMS)('the rulebook of $name', (system) => {
  const { tables, rulings } = rulebookOf(pin(system));

  it('draws every row of every table, with its source', () => {
    const drawn = tables.map(({ id, source, layout }) => [
      id,
      [source, (layout.rows ?? layout.cards).length],
    ]);
    const held = Object.entries(system.pack.tables).map(([id, { source, rows }]) => [
      id,
      [source, rows.length],
    ]);
    expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(held));
  });

  it('has a cell under every heading, and shows no id or stray value', () => {
    for (const { columns, rows } of tables.flatMap(({ layout }) => gridsOf(layout)))
      for (const row of rows) expect(row).toHaveLength(columns.length);
    const ids = Object.values(system.pack.tables).flatMap(({ rows }) => rows.flatMap(({ id }) => id ?? []));
    const text = JSON.stringify(tables.map(({ layout }) => layout));
    expect(ids.filter((id) => text.includes(`"${id}"`) && id.includes('-'))).toEqual([]);
    expect(text).not.toMatch(/undefined|NaN|\[object|…/);
  });

  if (CODED.includes(system))
    it('has every ruling that its code cites', () => {
      const folder = join('lib/systems', system.id);
      const cited = readdirSync(folder, { recursive: true })
        .filter((file) => file.endsWith('.ts'))
        .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(/rulings? (\d+)/gi)])
        .map(([, number]) => number);
      expect(cited).not.toEqual([]);
      expect(cited.filter((number) => !rulings.numbered[number])).toEqual([]);
    });
});

it('gives a column to each face of a die, and names what it lands on', () => {
  const { rows: stored } = findSystem('hardnova').pack.tables['early-education'];
  const skills = findSystem('hardnova').pack.tables.skills.rows;
  const { columns, rows } = layoutOf('hardnova', 'early-education');
  expect(columns).toEqual(['Name', '1', '2', '3', '4', '5', '6']);
  expect(rows[0].slice(1)).toEqual(
    stored[0].skills.map((id) => skills.find((skill) => skill.id === id).name),
  );
});

it('gives a career a card, with the dice of each of its tables', () => {
  const [{ parts }] = layoutOf('novarion', 'careers').cards;
  const dice = Object.fromEntries(parts.map(({ title, grid }) => [title, grid.columns[0]]));
  expect(dice).toMatchObject({ Learning: 'd8', Growth: 'd20', Mishaps: '2d6' });
});

it('marks a campaign’s own: the rules in force, and the rows that are barred', () => {
  const system = findSystem('hardnova');
  const pack = structuredClone(system.pack);
  pack.tables.species.rows.find(({ id }) => id === 'human').off = true;
  const { houseRules, tables } = rulebookOf(pin(system, { 'heroic-skills': 10 }, pack));
  const changed = houseRules.filter(({ value, byTheBook }) => value !== byTheBook);
  expect(changed).toMatchObject([{ id: 'heroic-skills', value: '10', byTheBook: '0' }]);
  expect(tables.find(({ id }) => id === 'species').layout.rows.map(([name]) => name)).toContain(
    'Human (barred)',
  );
});
