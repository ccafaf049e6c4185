import type { PreparedConnection } from './prepared';

/** These hold only ids, hashes and dice, and rolls change them all the time. */
const TABLES_WITHOUT_TEXT = [
  'Entry',
  'Ledger',
  'PlayLedger',
  'PlayChange',
  'Reaction',
  'Roll',
  'Unread',
  '_Migration',
];

/** The part of a character's row that rolls rewrite. A headline can quote a text, so it is wiped when any text is. */
const COLUMNS_WITHOUT_TEXT = ['status', 'headline', 'chapterId', 'chapter'].map(
  (name) => `Character.${name}`,
);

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
    if (TABLES_WITHOUT_TEXT.includes(table) || COLUMNS_WITHOUT_TEXT.includes(`${table}.${column}`)) continue;
    tables.set(table, [...(tables.get(table) ?? []), column]);
  }
  connection.script(`
    PRAGMA secure_delete=ON;
    CREATE TEMP TABLE "_Erased" ("table" TEXT PRIMARY KEY, "due" INTEGER);
    ${[...tables].map(([table, columns]) => triggersFor(table, columns)).join('')}`);
}

// Pages are laid out as https://www.sqlite.org/fileformat.html says.
const EVERY_BYTE = `x'${Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)).toString('hex')}'`;
const byteAt = (offset: number): string => `(instr(${EVERY_BYTE}, substr(data, ${offset + 1}, 1)) - 1)`;
const shortAt = (offset: number): string => `(256 * ${byteAt(offset)} + ${byteAt(offset + 1)})`;

/**
 * Of the given pages, those that have children or anything in their gap, since reading them all out is slow. The OFFSET
 * stops SQLite from fetching a page again for each use of it.
 */
const PAGES_TO_VISIT = `
  WITH header AS (
    SELECT pgno, data, ${byteAt(0)} IN (2, 5) AS interior, ${shortAt(3)} AS cells, ${shortAt(5)} AS gapEnd
      FROM json_each(?) CROSS JOIN sqlite_dbpage ON pgno = value LIMIT -1 OFFSET 0),
  page AS (SELECT *, iif(interior, 12, 8) + 2 * cells AS gapStart FROM header)
  SELECT pgno, data, interior, gapStart, gapEnd FROM page
   WHERE interior OR substr(data, gapStart + 1, gapEnd - gapStart) <> zeroblob(gapEnd - gapStart)`;

type Page = [number: number, data: ArrayBuffer, interior: number, gapStart: number, gapEnd: number];

function childrenOf(page: Buffer, gapStart: number): number[] {
  const children = [page.readUInt32BE(8)];
  for (let at = 12; at < gapStart; at += 2) children.push(page.readUInt32BE(page.readUInt16BE(at)));
  return children;
}

/** When SQLite moves rows between pages, it leaves copies in the gap between a page's header and its rows. */
function wipeGaps(connection: PreparedConnection, numbers: unknown[]): void {
  const pages = connection.execute(PAGES_TO_VISIT, [JSON.stringify(numbers)]).rows as Page[];
  for (const [number, data, interior, gapStart, gapEnd] of pages) {
    const page = Buffer.from(data);
    const gap = page.subarray(gapStart, gapEnd);
    if (gap.some(Boolean)) {
      gap.fill(0);
      connection.execute('UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?', [page, number]);
    }
    if (interior) wipeGaps(connection, childrenOf(page, gapStart));
  }
}

/** Call just before a commit. Returns whether the transaction has erased text, which the log then still holds. */
export function finishErasures(connection: PreparedConnection): boolean {
  const tables = connection.execute('SELECT "table" FROM "_Erased" WHERE "due"').rows.flat() as string[];
  if (tables.length === 0) return false;
  for (const table of new Set(tables.includes('Text') ? [...tables, 'Character'] : tables)) {
    const trees = connection.execute('SELECT rootpage FROM main.sqlite_schema WHERE tbl_name = ?', [table]);
    wipeGaps(connection, trees.rows.flat());
  }
  connection.execute('UPDATE "_Erased" SET "due" = 0');
  return true;
}
