import { memo } from '@/lib/memo';
import { allOf, counted } from '@/lib/words';
import type { Drawn, Pack, Provenance, Table } from '@/lib/engine/pack';
import type { Game, System } from '@/lib/engine/system';
import { identities } from './difference';
import { workbookOf } from './inspect';
import { contentOf, sameRows } from './sources';
import { entryName } from './words';

// A mark belongs to a row. It is found by comparison with the built-in row, so a pack need not store it.

/** Where a table, or some of it, comes from. */
export interface SourceMark extends Provenance {
  /** It is for the house's changes to a table that has other rows too. */
  partly?: true;
}

/** Prompts name so many rows, and count any more. */
const MOST_NAMED = 3;

interface Changes {
  /** The places of the rows that were added or changed. */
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
      const house = table.rows.flatMap((row, place) => {
        const original = builtIn.rows[was.indexOf(is[place] ?? '')];
        return original !== undefined && contentOf(original) === contentOf(row) ? [] : place;
      });
      return { house, removed: was.filter((identity) => !is.includes(identity)).length };
    }),
  ),
);

/** Nothing, where the table's own mark is true of every row. */
function changesIn(system: System, id: string, table: Table): (Changes & { builtIn: Table }) | undefined {
  const builtIn = system.pack.tables[id];
  if (!builtIn || table.source !== 'house') return undefined;
  const changes = compared(system)(builtIn)(table);
  return changes && changes.house.length < table.rows.length ? { ...changes, builtIn } : undefined;
}

/** The places of the house's rows, in a table that has others too. */
export const houseRowsIn = (system: System, id: string, table: Table): number[] =>
  changesIn(system, id, table)?.house ?? [];

const markOf = ({ title, source, note }: Provenance): SourceMark => ({ title, source, note });

function rowsNamed(system: System, pack: Pack, id: string, places: readonly number[]): string {
  const workbook = workbookOf(system.packSchema, pack);
  const { shape } = workbook.listAt([id, 'rows']);
  const names = places.map((place) => entryName(workbook, shape, pack.tables[id]?.rows[place], place));
  return `${allOf(names)} in ${workbook.titleOf(id)}`;
}

/** One mark, or that of the built-in rows and then the house's. It names no row, so can leave the campaign. */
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

function drawnMarks({ system, rules: { pack } }: Game, drawn: Drawn): SourceMark[] {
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

/** What a reader must not take for the game's own, in all that a prompt draws on. */
export const promptCaveats = (game: Game, tables: readonly Drawn[] = []): SourceMark[] =>
  tables.flatMap((drawn) => drawnMarks(game, drawn)).filter(isCaveat);

/** The same, in a whole pack. */
export const packCaveats = (system: System, { tables }: Pack): SourceMark[] =>
  Object.entries(tables)
    .flatMap(([id, table]) => tableMarks(system, id, table))
    .filter(isCaveat);
