import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPaste } from '@/lib/packs/paste';
import { ENTRY } from '@/lib/packs/paste/column';
import { columnsOf } from '@/lib/packs/paste/columns';
import { isRolled } from '@/lib/packs/paste/place';
import { itemsOf, nodesIn, valueAt } from '@/lib/packs/tree';
import { hardnova } from '@/lib/systems/hardnova';
import { micronauts } from '@/lib/systems/micronauts';
import { novarion } from '@/lib/systems/novarion';
import { universe } from '@/lib/systems/universe';
import { builtIn, pathOf } from './support';

// Each cell has a number that no other has, by which it can be found wherever it went.
const CELLS = {
  prose: (mark) => `Saw ${mark} stars.`,
  name: (mark) => `Kite K${mark}`,
  cash: (mark) => `${mark} credits`,
  injury: (mark) => `Injury: Scar S${mark}`,
  number: (mark) => String(mark),
};
const HEADINGS = { prose: 'Event', name: 'Name', cash: 'Effects', injury: 'Gain', number: 'Cost' };
const kind = fc.constantFrom(...Object.keys(CELLS));
const seldom = (rare) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, { arbitrary: rare, weight: 1 });

const TARGETS = [
  { path: pathOf(novarion, 'careers', 'army', 'mishaps', 'rows'), rolled: true, kinds: ['prose', 'cash'] },
  { path: pathOf(novarion, 'careers', 'army', 'growth'), rolled: true, kinds: ['prose', 'injury'] },
  { path: ['gear', 'rows'], rolled: false, kinds: ['name', 'number'] },
];

const tables = fc.record({
  target: fc.constantFrom(...TARGETS),
  extra: fc.array(kind, { maxLength: 2 }),
  headed: fc.constantFrom('known', 'known', 'unknown', 'no'),
  title: fc.boolean(),
  /** A cell of the wrong kind, a blank one, a stray one after the last, or a note in place of the row. */
  rows: fc.array(
    fc.record({ odd: seldom(kind), gap: seldom(fc.nat(3)), stray: seldom(kind), note: seldom(kind) }),
    {
      minLength: 1,
      maxLength: 5,
    },
  ),
  form: fc.constantFrom('upright', 'upright', 'halves', 'sideways'),
  between: fc.constantFrom('\t', ',', ';', ' | ', '   ', ' '),
  leavesOut: fc.boolean(),
});

function written({ target, extra, headed, title, rows, form, between }) {
  const marks = [];
  const cell = (kind) => CELLS[kind](marks[marks.push(70001 + marks.length) - 1]);
  const kinds = [...target.kinds, ...extra];
  const header = kinds.map((kind, index) =>
    headed === 'known' && index < 2 ? HEADINGS[kind] : `Other${'abcd'[index]}`,
  );
  let lines = rows.map(({ odd, gap, stray, note }, index) => {
    if (note) return [cell(note)];
    const cells = kinds.map((kind, place) => (place === gap ? '' : cell((place === 1 && odd) || kind)));
    return [...(target.rolled ? [String(index + 2)] : []), ...cells, ...(stray ? [cell(stray)] : [])];
  });
  const headings = headed === 'no' ? [] : [[...(target.rolled ? ['Roll'] : []), ...header]];
  if (form === 'halves') {
    const padded = (cells) => [
      ...cells,
      ...Array(Math.max(0, kinds.length + +target.rolled - cells.length)).fill(''),
    ];
    const right = lines.splice(Math.ceil(lines.length / 2));
    lines = lines.map((cells, index) => [...padded(cells), ...(right[index] ?? [])]);
  }
  lines.unshift(...headings.map((cells) => (form === 'halves' ? [...cells, ...cells] : cells)));
  const width = Math.max(...lines.map(({ length }) => length));
  if (form === 'sideways')
    lines = Array.from({ length: width }, (_, index) => lines.map((cells) => cells[index] ?? ''));
  if (title) lines.unshift([cell('name')]);
  return { marks, text: lines.map((cells) => cells.join(between)).join('\n') };
}

test('no cell vanishes: it is stored and shown, or listed as lost, or the paste is blocked', () => {
  const workbook = builtIn(novarion);
  let used = 0;
  fc.assert(
    fc.property(tables, (table) => {
      const { marks, text } = written(table);
      const { path } = table.target;
      let pasted = readPaste(workbook, path, text);
      if (table.leavesOut) {
        const undecided = pasted.columns.flatMap(({ label }, index) =>
          label === undefined ? [[index, '']] : [],
        );
        const columns = Object.fromEntries(undecided);
        const leftOut = readPaste(workbook, path, text, { columns }).doubtful.map(({ key }) => key);
        pasted = readPaste(workbook, path, text, { columns, leftOut, blanks: 'clear' });
      }
      if (pasted.problems.length > 0) return void expect(pasted.workbook).toBe(workbook);
      used++;
      const [stored, preview] = [valueAt(pasted.workbook.tables, path), pasted.preview].map((each) =>
        JSON.stringify(each),
      );
      const isKept = (mark) => stored.includes(mark) && preview.includes(mark);
      const vanished = marks.filter((mark) => !isKept(mark) && !pasted.losses.join().includes(mark));
      expect({ text, vanished }).toEqual({ text, vanished: [] });
    }),
    { numRuns: 400, seed: 13 },
  );
  // A reader that blocked everything would lose nothing.
  expect(used).toBeGreaterThan(100);
});

test.each([hardnova, micronauts, novarion, universe])(
  'each kind of table in $id is unchanged by a paste of itself',
  (system) => {
    const workbook = builtIn(system);
    const seen = new Set();
    for (const list of nodesIn(workbook.root)) {
      const { shape, value, path } = list;
      if (shape.kind !== 'list' || itemsOf(value).length === 0 || seen.has(shape)) continue;
      if (!shape.faces && (shape.item.kind !== 'group' || shape.item.phrases)) continue;
      seen.add(shape);
      const columns = columnsOf(workbook, shape, isRolled(list)).filter(({ partOf }) => !partOf);
      const rows = value.map((entry, index) => ({
        ...(shape.faces && { from: index + 1, to: index + 1 }),
        ...(shape.item.kind === 'group' ? entry : { [ENTRY]: entry }),
      }));
      const lines = [
        columns.map(({ label }) => label),
        ...rows.map((row) => columns.map(({ show }) => show(row))),
      ];
      const pasted = readPaste(workbook, path, lines.map((cells) => cells.join('\t')).join('\n'));
      expect([path, pasted.problems, pasted.losses]).toEqual([path, [], []]);
      expect(valueAt(pasted.workbook.tables, path)).toEqual(value);
    }
    expect(seen.size).toBeGreaterThan(5);
  },
);
