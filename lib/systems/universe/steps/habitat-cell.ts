import type { Facts } from '@/lib/engine/figures';
import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { Roll, RollRow } from '@/lib/engine/prompts/roll';
import { byFace, byRange, namesOf, nth, numbersFrom, pickRow, rollOn } from '@/lib/kit';
import { memo } from '@/lib/memo';
import { D10 } from '../dice';
import { environGrid, gravityGrid, habitatLevels } from '../environs';
import type { Row, Tables } from '../pack/schema';
import { POTENTIAL, type UniverseLife } from '../traits';
import { numeral } from '../words';

export type Cell = Row<'habitats'>;

/** As the book prints it: `4:IN/LT-NL/1`. */
export const printed = ({ level, environ, gravity, temperature, urban }: Cell): string =>
  `${level}:${environ}/${gravity}-${temperature}${urban > 0 ? `/${urban}` : ''}`.toUpperCase();

/** The id is the cell's own place in the table, so a kept answer means the same cell after a reroll. */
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
  const columns = numbersFrom(1, D10[0]);
  return {
    cells,
    columnTable: byFace(columns, (column) => `Column ${column}`),
    rowRows: rows.map((row) => ({ ...range(row), label: `Row ${numeral(row)}` })),
    // Once the column is known, a row is a place.
    placeTables: columns.map((column) =>
      byRange(
        cells.filter((cell) => cell.column === column).map((cell) => ({ ...range(cell.row), cell })),
        ({ cell }) => environOf(tables, cell),
      ),
    ),
  };
});

/** 5.2. A potential of ½ counts as 0. */
export function* rollCell(life: UniverseLife): Steps<Cell> {
  const { columnTable, rowRows, placeTables } = layoutOf(life.tables);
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
      { label: 'Physique', value: Math.floor(POTENTIAL.of(life, 'physique')) },
      { label: 'Coordination', value: 0 - Math.floor(POTENTIAL.of(life, 'coordination')) },
    ],
    rows: rowRows,
    ...common,
  };
  const column = yield* rollOn({ step: 'habitat/column', name: 'Column', ...columnTable, ...common }, [
    rowRoll,
  ]);
  const { rows, results } = nth(placeTables, column);
  const { cell } = yield* rollOn({ ...rowRoll, rows, results });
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
  const value = namesOf(closed);
  return [{ kind: 'facts', title: 'Professions that you would not qualify for', rows: [{ label, value }] }];
}

/** WAROW 5.2. */
export function* chooseAdjacentCell(life: UniverseLife, rolled: Cell): Steps<Cell> {
  const { tables } = life;
  const patch = layoutOf(tables).cells.filter(
    ({ row, column }) => Math.abs(row - rolled.row) <= 1 && Math.abs(column - rolled.column) <= 1,
  );
  const { cell } = yield* pickRow({
    step: 'habitat/cell',
    title: 'Choose your habitat',
    help: 'Keep the place that you rolled, or take one beside it. Its level is your skill in that environ. A high one lowers your social standing roll, and urban raises it.',
    tables: [tables.habitats],
    suggested: idOf(rolled),
    grid: {
      columns: [...new Set(patch.map(({ column }) => String(column)))],
      rows: [...new Set(patch.map(({ row }) => numeral(row)))],
    },
    rows: patch.map((cell) => ({ id: idOf(cell), name: environOf(tables, cell), cell })),
    group: ({ cell }) => (cell === rolled ? 'Rolled' : undefined),
    detail: ({ cell }) => conditionsOf(tables, cell),
    facts: ({ cell }) => [{ label: 'In the book', value: printed(cell) }],
    preview({ cell }) {
      const values = {
        ...habitatLevels(tables, cell, 0),
        'home-environ': cell.environ,
        'home-gravity': cell.gravity,
      };
      return [environGrid(tables, values), gravityGrid(tables, values), ...closedByGravity(tables, cell)];
    },
  });
  return cell;
}
