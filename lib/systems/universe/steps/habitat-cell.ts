import type { Facts } from '@/lib/engine/figures';
import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import { resultAt, roll, rowsByFace, type Roll, type RollRow } from '@/lib/engine/prompts/roll';
import { memo } from '@/lib/memo';
import { environGrid, gravityGrid, habitatLevels } from '../environs';
import type { Row, Tables } from '../pack/schema';
import { D10 } from '../rolls';
import { numeral, potential, type UniverseLife } from '../traits';

export type Cell = Row<'habitats'>;

/** As the book prints it: `4:IN/LT-NL/1`. */
export const printed = ({ level, environ, gravity, temperature, urban }: Cell): string =>
  `${level}:${environ}/${gravity}-${temperature}${urban > 0 ? `/${urban}` : ''}`.toUpperCase();

/** It names the cell outright, so a kept answer never slides to another when a die is rolled again. */
const idOf = ({ column, row }: Cell): string =>
  `column-${column}-row-${row < 0 ? 'minus-' : ''}${Math.abs(row)}`;

export const environOf = (tables: Tables, { environ }: Cell): string =>
  rowById(tables.environs, environ).name;

const layoutOf = memo((tables: Tables) => {
  const cells = tables.habitats.rows.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const rows = [...new Set(cells.map(({ row }) => row))];
  const [first, last] = [Math.min(...rows), Math.max(...rows)];
  const range = (row: number): Pick<RollRow, 'from' | 'to'> => ({
    from: row === first ? undefined : row,
    to: row === last ? undefined : row,
  });
  const columns = Array.from({ length: D10[0] }, (_, index) => index + 1);
  return {
    cells,
    first,
    last,
    columnRows: rowsByFace(columns.map((column) => ({ label: `Column ${column}` }))),
    rowRows: rows.map((row) => ({ ...range(row), label: `Row ${numeral(row)}` })),
    // Once the column is known, a row is a place.
    placeRows: columns.map((column) =>
      cells
        .filter((cell) => cell.column === column)
        .map((cell) => ({ ...range(cell.row), label: environOf(tables, cell) })),
    ),
  };
});

/** 5.2. A potential of ½ counts as 0. */
export function* rollCell(life: UniverseLife): Steps<Cell> {
  const { cells, first, last, columnRows, rowRows, placeRows } = layoutOf(life.tables);
  const common = {
    title: 'Habitat',
    help: 'Two dice find the place where you grew up: its terrain, gravity, climate and cities.',
    tables: [life.tables.habitats],
    dice: D10,
  };
  const rowRoll: Roll = {
    step: 'habitat/row',
    name: 'Row',
    modifiers: [
      { label: 'Physique', value: Math.floor(potential(life, 'physique')) },
      { label: 'Coordination', value: 0 - Math.floor(potential(life, 'coordination')) },
    ],
    rows: rowRows,
    ...common,
  };
  const column = yield* roll({ step: 'habitat/column', name: 'Column', rows: columnRows, ...common }, [
    rowRoll,
  ]);
  const total = yield* roll({ ...rowRoll, rows: resultAt(placeRows, column) });
  const row = Math.min(last, Math.max(first, total));
  const cell = cells[(row - first) * D10[0] + column - 1];
  if (!cell) throw new Error(`The Habitat Table has no row ${row}, column ${column}`);
  return cell;
}

function conditionsOf(tables: Tables, { level, gravity, temperature, urban }: Cell): string {
  const weight = rowById(tables.gravities, gravity).name.toLowerCase();
  const climate = rowById(tables.temperatures, temperature).name.toLowerCase();
  return `Level ${level}, ${weight} gravity, ${climate} climate, urban\u00a0${urban}`;
}

/** 7.9. Nothing, for a home gravity that closes no profession. */
function closedByGravity(tables: Tables, { gravity }: Cell): Facts[] {
  const closed = tables.professions.rows.filter((row) => !row.off && row.homeGravityNot?.includes(gravity));
  if (closed.length === 0) return [];
  const label = `${rowById(tables.gravities, gravity).name} home gravity`;
  const value = closed.map(({ name }) => name).join(', ');
  return [{ kind: 'facts', title: 'Professions that you would not qualify for', rows: [{ label, value }] }];
}

/** WAROW 5.2. */
export function* chooseAdjacentCell(life: UniverseLife, rolled: Cell): Steps<Cell> {
  const { tables } = life;
  const patch = layoutOf(tables).cells.filter(
    ({ row, column }) => Math.abs(row - rolled.row) <= 1 && Math.abs(column - rolled.column) <= 1,
  );
  const cellOf = (id: string): Cell => patch.find((cell) => idOf(cell) === id) ?? rolled;
  const id = yield* pick({
    step: 'habitat/cell',
    title: 'Choose your habitat',
    help: 'Keep the place that you rolled, or take one beside it. Its level is your skill in that environ. A high one lowers your social standing roll, and urban raises it.',
    tables: [tables.habitats],
    suggested: idOf(rolled),
    grid: {
      columns: [...new Set(patch.map(({ column }) => String(column)))],
      rows: [...new Set(patch.map(({ row }) => numeral(row)))],
    },
    options: patch.map((cell) => ({
      id: idOf(cell),
      label: environOf(tables, cell),
      detail: conditionsOf(tables, cell),
      group: cell === rolled ? 'Rolled' : undefined,
      facts: [{ label: 'In the book', value: printed(cell) }],
    })),
    preview(chosen) {
      const cell = cellOf(chosen);
      const values = {
        ...habitatLevels(tables, cell, 0),
        'home-environ': cell.environ,
        'home-gravity': cell.gravity,
      };
      return [environGrid(tables, values), gravityGrid(tables, values), ...closedByGravity(tables, cell)];
    },
  });
  return cellOf(id);
}
