import { describe, expect, test } from 'vitest';
import example from '@/lib/language/example.text';
import { readOutline } from '@/lib/language/file';
import { Mistakes } from '@/lib/language/mistake';
import { withNewTable } from '@/lib/language/new-table';
import { readSource } from '@/lib/language/source';
import type { PackTable } from '@/lib/language/tables';
import { withTables } from '@/lib/language/write-tables';
import type { Cells } from '@/lib/packs/tree';
import { SYSTEMS } from '@/lib/systems';

function outline(text: string) {
  const [source, mistakes] = [readSource(text), new Mistakes()];
  expect(source.problem, text.slice(-1500)).toBeUndefined();
  const file = readOutline(source, mistakes);
  expect(mistakes.all).toEqual([]);
  return file!;
}

const HEAD = 'format: muster-pack\nversion: 1\nsystem: custom\nname: Odd\n';

const ODD = `${HEAD}traits:
  Stats: [Grit, Wits] # two of them
  Skills:
    each:
      - Pilot # flies
      # and the rest
      - { name: Fix, about: Mends things. }
tables:
  Flush:
  - One
  - Two # second
  Counted:
    dice: d4 # small
    rows: [North, East, # halfway
      South, West]
  Long rows:
    # before
    - name: First # Inside a row, and goes with it.
      Tech Level: 3
      about: >
        Folded over
        two lines.
      perks:
        - a
        - b

    # between
    - name: Second
      Tech Level:
      id: other
    - {
        name: Third,
        Tech Level: 9,
      }
  Nameless:
    rows:
      - { roll: 2 or less, gain: [Pilot, Fix] }
      - { roll: 3, gain: Pilot }
      - { roll: 4+, gain: Pilot }
  Lone: { rows: Only }
# the end
`;

const AWKWARD = 'Said: "no", [twice] # and {left}\'s';

const EDITS: Record<string, (rows: readonly Cells[]) => Cells[]> = {
  'renames every row': (rows) => rows.map((row, place) => ({ ...row, name: `${AWKWARD} ${place}` })),
  'gives a row a story of two lines': (rows) => rows.with(0, { ...rows[0], story: `${AWKWARD}\n- yes` }),
  'changes what a row gives': (rows) => rows.with(-1, { ...rows.at(-1), gain: '-1 Grit, Fix' }),
  'removes the first row': (rows) => rows.slice(1),
  'removes the last row': (rows) => rows.slice(0, -1),
  'removes every row': () => [],
  'reverses the rows': (rows) => rows.toReversed(),
  'adds a copy at each end': (rows) => [
    { ...rows.at(-1), id: 'true', name: 'true' },
    ...rows,
    { ...rows[0], id: 'copy', name: '007' },
  ],
  'clears every cell that can be': (rows) =>
    rows.map(({ id, name, from, to }) => JSON.parse(JSON.stringify({ id, name, from, to }))),
};

const comments = (text: string) => (text.match(/(?<=^|\s)# [\w ]+$/gm) ?? []).sort();

const FILES = [
  ['the example', example],
  ['a file in every layout', ODD],
  ['the same from Windows', ODD.replaceAll('\n', '\r\n')],
  ...SYSTEMS.flatMap(({ id, file }) => (file && file !== example ? [[id, file]] : [])),
];

describe.each(FILES)('%s', (_, text) => {
  const { tables, written } = outline(text!);
  const edited = (edit: (table: PackTable, ofTrait: boolean) => PackTable) =>
    Object.fromEntries(written.map(({ id, table, rowsPath }) => [id, edit(table, rowsPath[0] === 'traits')]));

  test('is left as it is by its own tables', () => {
    expect(withTables(text!, structuredClone(tables))).toBe(text);
  });

  test.each(Object.entries(EDITS))(
    'reads back an edit that %s, in every table, and keeps its comments',
    (_, edit) => {
      // No trait can list no rows, and dice need some.
      const wanted = edited((table, ofTrait) => {
        const rows = edit(table.rows);
        return rows.length === 0 && (ofTrait || table.dice) ? table : { ...table, rows };
      });
      const after = withTables(text!, wanted);
      expect(outline(after).tables).toEqual(wanted);
      expect(comments(after)).toEqual(comments(text!));
    },
  );

  test('reads back a source, a note and other dice', () => {
    const wanted = edited((table, ofTrait) =>
      ofTrait ? table : { ...table, source: 'house', note: AWKWARD, ...(table.dice && { dice: 'd66' }) },
    );
    expect(outline(withTables(text!, wanted)).tables).toEqual(wanted);
  });
});

function changed(text: string, id: string, edit: (table: PackTable) => Partial<PackTable>) {
  const table = outline(text).tables[id] as PackTable;
  return withTables(text, { [id]: { ...table, ...edit(table) } });
}

test('one changed cell changes nothing else', () => {
  expect(changed(example, 'kit', ({ rows }) => ({ rows: rows.with(1, { ...rows[1], price: 95 }) }))).toBe(
    example.replace('torch, price: 80', 'torch, price: 95'),
  );
  expect(
    changed(ODD, 'long-rows', ({ rows }) => ({ rows: rows.with(0, { ...rows[0], 'tech-level': 4 }) })),
  ).toBe(ODD.replace('Tech Level: 3', 'Tech Level: 4'));
});

test('a new row is written as a GM would write it', () => {
  const rope = { id: 'rope', name: 'Rope', price: 5, off: true };
  expect(changed(example, 'kit', ({ rows }) => ({ rows: [...rows, rope] }))).toContain(
    '    - { name: Pistol, price: 150 }\n    - { name: Rope, price: 5, off: yes }\n',
  );
  expect(changed(ODD, 'stats', ({ rows }) => ({ rows: [...rows, { id: 'luck', name: 'Luck' }] }))).toBe(
    ODD.replace('[Grit, Wits]', '[Grit, Wits, Luck]'),
  );
});

test('a comment stays on its row', () => {
  const three = { id: 'three', name: 'Three' };
  expect(changed(ODD, 'flush', ({ rows }) => ({ rows: [...rows.toReversed(), three] }))).toContain(
    '  - Two # second\n  - One\n  - Three\n',
  );
});

test.each([
  ['no tables', HEAD],
  ['an empty section', `${HEAD}tables:\nrulings: [None.]\n`],
  ['tables in braces', `${HEAD}tables: { Old: [One] }\n`],
  ['the example', example],
  ['every layout', ODD],
])('a table is added to a file with %s', (_, text) => {
  const name = 'Nothing yet';
  expect(outline(withNewTable(withNewTable(text, 'Odd: jobs', '2d6'), 'Pets')).tables).toEqual({
    ...outline(text).tables,
    'odd-jobs': {
      title: 'Odd: jobs',
      source: 'published',
      dice: [6, 6],
      rows: [{ id: 'nothing-yet', name, from: 2, to: 12 }],
    },
    pets: { title: 'Pets', source: 'published', rows: [{ id: 'nothing-yet', name }] },
  });
});

test('a new table needs a name of its own', () => {
  expect(() => withNewTable(example, 'kit')).toThrow('There is already a table called');
});

test('a text whose tables cannot be read is refused', () => {
  expect(() => withTables(`${HEAD}tables: [a`, {})).toThrow(/never closed/);
});
