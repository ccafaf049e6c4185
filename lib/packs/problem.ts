import type { Table } from '@/lib/engine/pack';
import type { Path } from './tree';

/** Something wrong with a pack, and the path of the cell that causes it. */
export interface Problem {
  path: Path;
  /** A sentence. It need not name the cell, as the path does that. */
  message: string;
}

export type Problems = Generator<Problem>;

/** For a system's own checks: `problem(['species', 2, 'backgrounds'], …)` is at that row of that table. */
export const problem = ([table = '', ...rest]: Path, message: string): Problem => ({
  path: [table, 'rows', ...rest],
  message,
});

/** A field of a row, or the path to one, and what is wrong with it. Anything falsy is no problem. */
export type Finding = [...field: Path, message: string] | false | 0 | '' | undefined;

/** Checks each row of a table: `(row) => [row.min > row.max && ['min', 'This is above the maximum.']]`. */
export function* rowProblems<Id extends string, Tables extends Record<Id, Table>>(
  tables: Tables,
  id: Id,
  check: (row: Tables[Id]['rows'][number], index: number) => Finding[],
): Problems {
  for (const [index, row] of tables[id].rows.entries()) {
    for (const found of check(row, index))
      if (found) yield problem([id, index, ...found.slice(0, -1)], String(found.at(-1)));
  }
}

/** Requires the rows that the procedure refers to by id. */
export function* mustHave(id: string, table: Table<{ id: string }>, needed: readonly string[]): Problems {
  for (const each of needed) {
    if (!table.rows.some((row) => row.id === each)) yield problem([id], `The rules need the row "${each}".`);
  }
}

/** Requires a row that is not barred, in a table that every character picks from. */
export function* mustKeepOne(id: string, table: Table<{ off?: boolean }>): Problems {
  if (table.rows.every(({ off }) => off))
    yield problem([id], 'Every row is barred. Leave at least one in play.');
}
