import type { PreparedConnection } from './prepared';

/** These hold only ids, hashes and dice, and rolls change them all the time. */
const WORDLESS_TABLES = ['Entry', 'Ledger', 'PlayLedger', 'PlayChange', 'Roll', '_Migration'];

/** The part of a character's row that follows from its ledger. */
const WORDLESS_COLUMNS = ['status', 'headline', 'chapterId', 'chapter'].map((name) => `Character.${name}`);

function triggersFor(table: string, columns: string[]): string {
  const note = `BEGIN UPDATE "_Erased" SET "due" = 1 WHERE "table" = '${table}'; END;`;
  const replaced = columns.map((name) => `(old."${name}" <> '' AND old."${name}" IS NOT new."${name}")`);
  return `
    INSERT INTO "_Erased" VALUES ('${table}', 0);
    CREATE TEMP TRIGGER "${table} deleted" AFTER DELETE ON main."${table}" ${note}
    CREATE TEMP TRIGGER "${table} replaced" AFTER UPDATE OF ${columns.map((name) => `"${name}"`)} ON main."${table}"
      WHEN ${replaced.join(' OR ')} ${note}`;
}

/**
 * Has a connection write zeros over what it deletes, and note each table in which it deletes or replaces any text.
 * The triggers come from the schema, so no service and no new table has to remember to ask.
 */
export function watchErasures(connection: PreparedConnection): void {
  const { rows } = connection.execute(
    `SELECT t.name, c.name FROM main.sqlite_schema t, pragma_table_info(t.name) c
      WHERE t.type = 'table' AND c.type = 'TEXT'`,
  );
  const tables = new Map<string, string[]>();
  for (const [table, column] of rows as [string, string][]) {
    if (WORDLESS_TABLES.includes(table) || WORDLESS_COLUMNS.includes(`${table}.${column}`)) continue;
    tables.set(table, [...(tables.get(table) ?? []), column]);
  }
  connection.script(`
    PRAGMA secure_delete=ON;
    CREATE TEMP TABLE "_Erased" ("table" TEXT PRIMARY KEY, "due" INTEGER);
    ${[...tables].map(([table, columns]) => triggersFor(table, columns)).join('')}`);
}

/** The kinds of page that have children, and offsets in a page's header. See https://www.sqlite.org/fileformat.html. */
const INTERIOR_PAGES = [2, 5];
const HEADER = { cells: 3, content: 5, lastChild: 8, leafLength: 8, interiorLength: 12 };

const ZEROS = Buffer.alloc(65_536);

/** When SQLite moves rows between pages, it leaves copies in the gap between a page's header and its rows. */
function wipeGaps(connection: PreparedConnection, number: number): void {
  const [[data]] = connection.execute('SELECT data FROM sqlite_dbpage WHERE pgno = ?', [number]).rows as [
    [ArrayBuffer],
  ];
  const page = Buffer.from(data);
  const interior = INTERIOR_PAGES.includes(page.readUInt8(0));
  const pointers = interior ? HEADER.interiorLength : HEADER.leafLength;
  const gapStart = pointers + 2 * page.readUInt16BE(HEADER.cells);
  const gap = page.subarray(gapStart, page.readUInt16BE(HEADER.content) || page.length);
  if (gap.compare(ZEROS, 0, gap.length) !== 0) {
    gap.fill(0);
    connection.execute('UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?', [page, number]);
  }
  if (!interior) return;
  for (let at = pointers; at < gapStart; at += 2)
    wipeGaps(connection, page.readUInt32BE(page.readUInt16BE(at)));
  wipeGaps(connection, page.readUInt32BE(HEADER.lastChild));
}

/** Call just before a commit. Returns whether the transaction has erased text, which the log then still holds. */
export function finishErasures(connection: PreparedConnection): boolean {
  const tables = connection.execute('SELECT "table" FROM "_Erased" WHERE "due"').rows.flat() as string[];
  if (tables.length === 0) return false;
  for (const table of tables) {
    const trees = connection.execute('SELECT rootpage FROM main.sqlite_schema WHERE tbl_name = ?', [table]);
    for (const root of trees.rows.flat()) wipeGaps(connection, Number(root));
  }
  connection.execute('UPDATE "_Erased" SET "due" = 0');
  return true;
}
