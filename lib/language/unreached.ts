import type { Problem } from '@/lib/packs/problem';
import type { Path } from '@/lib/packs/tree';
import { inPlay } from '@/lib/kit';
import { suggestion } from '@/lib/packs/workbook';
import { quoted } from '@/lib/words';
import type { WrittenGame } from './game';
import { ROW } from './tables';

const MOST_LISTED = 100;

/** The columns that steps read without a formula. */
const KNOWN_COLUMNS = [...Object.keys(ROW), 'price', 'weight', 'group', 'cost'];

/** A table may have any column, so one that is misspelt shows only by never being read. */
function misspeltColumns({ file, names }: WrittenGame): Problem[] {
  const read = [...KNOWN_COLUMNS, ...names.columnsRead];
  return file.written.flatMap(({ table, columns, rowsPath }) =>
    columns.flatMap(({ id, title }) => {
      const near = !read.includes(id) && suggestion(id, read);
      const path = [...rowsPath, table.rows.findIndex((row) => id in row), title];
      return near
        ? { path, message: `Nothing reads the column ${quoted(title)}, in ${table.title}.${near}` }
        : [];
    }),
  );
}

/** The steps, options and rows that automatic play never came to. Of steps within each other, only the outermost. */
export function unreachedIn(game: WrittenGame, reached: ReadonlySet<Path>): Problem[] {
  const { places, names } = game;
  const missed = [...places].filter(([path]) => !reached.has(path));
  const keys = new Set(missed.map(([path]) => JSON.stringify(path)));
  const steps = missed
    .filter(([path]) => !path.some((_, depth) => keys.has(JSON.stringify(path.slice(0, depth)))))
    .map(([path, words]) => ({ path, message: `No life reached ${quoted(words)}.` }));
  const rows = [...names.tables.values()].flatMap((table) => {
    const all = inPlay(table.rows);
    const unmet = all.filter(({ path }) => !reached.has(path));
    const [first] = unmet;
    if (!first) return [];
    if (unmet.length < all.length)
      return unmet.map(({ path, name }) => ({
        path,
        message: `No life reached ${quoted(name)}, in ${table.name}.`,
      }));
    // Formulas read such a table without any life coming to a row of it.
    const isRead = names.lookedUp.has(table) || (first.valueId && first.trait?.untrained === undefined);
    return isRead ? [] : [{ path: first.path, message: `No life reached any row of ${table.name}.` }];
  });
  return [...misspeltColumns(game), ...steps, ...rows].slice(0, MOST_LISTED);
}
