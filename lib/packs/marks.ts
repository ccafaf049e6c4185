import { memo } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import type { TableRef, Pack, Provenance, Table } from '@/lib/engine/pack';
import type { Game, System } from '@/lib/engine/system';
import { identities } from './difference';
import { workbookOf } from './inspect';
import { contentOf, sameRows } from './sources';
import { entryName } from './words';

// Works out which rows are the GM's own by comparing them with the built-in rows, so a pack need not record that.

/** Where a table, or some of it, comes from. */
export interface SourceMark extends Provenance {
  /** Set on the mark for the GM's changes to a table that also has built-in rows. */
  partly?: true;
}

/** A prompt names at most this many rows, and gives a count of the rest. */
const MOST_NAMED = 3;

interface Changes {
  /** The indexes of the rows that were added or changed. */
  house: number[];
  removed: number;
}

const compared = memo((system: System) =>
  memo((builtIn: Table) =>
    memo((table: Table): Changes | null => {
      if (sameRows(table, builtIn)) return null;
      const id = Object.keys(system.pack.tables).find((id) => system.pack.tables[id] === builtIn) ?? '';
      const { shape } = workbookOf(system.packSchema, system.pack).listAt([id, 'rows']);
      const [was, is] = [identities(shape, builtIn.rows), identities(shape, table.rows)];
      const house = table.rows.flatMap((row, index) => {
        const original = builtIn.rows[was.indexOf(is[index] ?? '')];
        return original !== undefined && contentOf(original) === contentOf(row) ? [] : index;
      });
      return { house, removed: was.filter((identity) => !is.includes(identity)).length };
    }),
  ),
);

/** How a table differs from the built-in one. Undefined if the table's own `source` is true of every row. */
function changesIn(system: System, id: string, table: Table): (Changes & { builtIn: Table }) | undefined {
  const builtIn = system.pack.tables[id];
  if (!builtIn || table.source !== 'house') return undefined;
  const changes = compared(system)(builtIn)(table);
  return changes && changes.house.length < table.rows.length ? { ...changes, builtIn } : undefined;
}

/** The indexes of the GM's rows, in a table that also has built-in rows. */
export const houseRowsIn = (system: System, id: string, table: Table): number[] =>
  changesIn(system, id, table)?.house ?? [];

const markOf = ({ title, source, note }: Provenance): SourceMark => ({ title, source, note });

function rowsNamed(system: System, pack: Pack, id: string, places: readonly number[]): string {
  const workbook = workbookOf(system.packSchema, pack);
  const { shape } = workbook.listAt([id, 'rows']);
  const names = places.map((place) => entryName(workbook, shape, pack.tables[id]?.rows[place], place));
  return `${allOf(names)} in ${workbook.titleOf(id)}`;
}

/**
 * One mark, or for a mixed table one for the built-in rows and one for the GM's. No mark names a row, so marks are safe
 * to export.
 */
export function tableMarks(system: System, id: string, table: Table): SourceMark[] {
  const changes = changesIn(system, id, table);
  if (!changes) return [markOf(table)];
  const { builtIn, house, removed } = changes;
  const part =
    house.length > 0
      ? `${counted(house.length, 'row')} of`
      : removed > 0
        ? `${counted(removed, 'row')} taken out of`
        : 'The order of';
  return [
    markOf({ ...builtIn, title: table.title }),
    { ...markOf(table), title: `${part} ${table.title}`, partly: true },
  ];
}

function drawnMarks({ system, rules: { pack } }: Game, drawn: TableRef): SourceMark[] {
  const table = 'row' in drawn ? drawn.table : drawn;
  const id = table.source === 'house' && Object.keys(pack.tables).find((id) => pack.tables[id] === table);
  const changes = id && changesIn(system, id, table);
  if (!id || !changes) return [markOf(table)];
  const place = 'row' in drawn ? table.rows.indexOf(drawn.row) : -1;
  const house = changes.house.filter((each) => place < 0 || each === place);
  return tableMarks(system, id, table)
    .filter(({ partly }) => place < 0 || !!partly === house.length > 0)
    .map((mark) =>
      mark.partly && house.length > 0 && house.length <= MOST_NAMED
        ? { ...mark, title: rowsNamed(system, pack, id, house) }
        : mark,
    );
}

const isCaveat = ({ source }: SourceMark): boolean => source !== 'published';

/** The marks for the tables and rows behind a prompt that are not the published game's. */
export const promptCaveats = (game: Game, tables: readonly TableRef[] = []): SourceMark[] =>
  tables.flatMap((drawn) => drawnMarks(game, drawn)).filter(isCaveat);

/** The marks for all of a pack's tables that are not the published game's. */
export const packCaveats = (system: System, { tables }: Pack): SourceMark[] =>
  Object.entries(tables)
    .flatMap(([id, table]) => tableMarks(system, id, table))
    .filter(isCaveat);
