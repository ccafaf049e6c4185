import { randomBytes } from 'node:crypto';
import { commitmentTo, KEY_BYTES } from '@/lib/dice/roll';
import { canonical, link } from '@/lib/ledger/chain';
import { HOST } from '@/lib/ledger/entries';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import { join, sql, type Execute } from './direct';
import { WriteConflict } from './faults';
import { executeIn, transact, type Db, type Queries } from './transact';

// The ledger store. Nothing else writes an entry or a ledger's key.

/** Where a ledger ends. */
export interface Tip {
  id: string;
  length: number;
  /** The hash of its last entry. */
  head: string;
}

const REKEY_BATCH = 500;

export const newKey = (): string => randomBytes(KEY_BYTES).toString('hex');

const jsonOfEntry = new WeakMap<AnyEntry, string>();

/** An entry as its row holds it. */
export function entryJson(entry: AnyEntry): string {
  const json = jsonOfEntry.get(entry) ?? canonical(entry);
  jsonOfEntry.set(entry, json);
  return json;
}

/** Remembers the row's string for `entryJson`. One built by `canonical` takes ten times the memory. */
export function parseEntry<Of extends AnyEntry>(json: string): Of {
  const entry = JSON.parse(json) as Of;
  // A row that has been tampered with may not be an object.
  jsonOfEntry.set(Object(entry) as Of, json);
  return entry;
}

/** The JSON of a ledger's entries, from the `seq` given up to the tip. */
export async function readEntryRows(db: Queries, { id, length }: Tip, from: number): Promise<string[]> {
  const rows = await db.entry.findMany({
    where: { ledgerId: id, seq: { gte: from, lt: length } },
    orderBy: { seq: 'asc' },
    select: { json: true },
  });
  return rows.map(({ json }) => json);
}

export const readEntries = async <Of extends AnyEntry>(db: Queries, tip: Tip, from: number): Promise<Of[]> =>
  (await readEntryRows(db, tip, from)).map(parseEntry<Of>);

/** Whether the ledger has all its rows up to the tip, and they agree with these entries as far as both go. */
export async function rowsMatch(db: Db, { id, length }: Tip, entries: readonly AnyEntry[]): Promise<boolean> {
  // As one string, since Prisma takes longer over each row than the database does.
  const [stored] = await db.direct.rows<{ count: number; lines: string | null }>(sql`
    SELECT CAST(count(*) AS INTEGER) AS "count", string_agg("json" || '\n', '' ORDER BY "seq") AS "lines"
    FROM "Entry" WHERE "ledgerId" = ${id} AND "seq" < ${length}`);
  const lines = entries.slice(0, length).map((entry) => `${entryJson(entry)}\n`);
  return stored?.count === length && !!stored.lines?.startsWith(lines.join(''));
}

/**
 * Appends entries, or throws a `WriteConflict` if the ledger no longer ends at `head`. If they make a new commitment,
 * `nextKey` must be the key that it commits to, and becomes the ledger's key. If they make none, the key stays.
 */
export async function appendEntries(
  execute: Execute,
  { id, head }: Pick<Tip, 'id' | 'head'>,
  entries: readonly AnyEntry[],
  nextKey?: string,
): Promise<void> {
  const last = entries.at(-1);
  if (!last) throw new Error(`There is nothing to append to the ledger ${id}`);
  const commitment = entries.findLast((entry) => 'commit' in entry)?.commit;
  if (commitment && commitment !== commitmentTo(nextKey ?? ''))
    throw new Error(`The new key of the ledger ${id} is not the one that its entries commit to`);
  const moved = await execute(sql`
    UPDATE "Ledger" SET "length" = ${last.seq + 1}, "head" = ${last.hash},
      "secretKey" = coalesce(${commitment ? nextKey : null}, "secretKey")
    WHERE "id" = ${id} AND "head" = ${head}`);
  if (moved === 0) throw new WriteConflict();
  const rows = entries.map((entry) => sql`(${id}, ${entry.seq}, ${entryJson(entry)})`);
  await execute(sql`INSERT INTO "Entry" ("ledgerId", "seq", "json") VALUES ${join(rows)}`);
}

/** `key` is the one that the entries commit to last. */
export async function createLedger(
  tx: Queries,
  { id, campaignId }: { id: string; campaignId: string },
  entries: readonly AnyEntry[],
  key: string,
): Promise<void> {
  const empty = await tx.ledger.create({ data: { id, campaignId, length: 0, head: '', secretKey: key } });
  await appendEntries(executeIn(tx), empty, entries, key);
}

/** Gives every ledger a new key, since a copy holds keys that may have been revealed after it was taken. Resolves to how many. */
export async function rekeyLedgers(db: Db): Promise<number> {
  const stamp = { at: new Date().toISOString(), by: HOST };
  for (let after: string | undefined = ''; after !== undefined;) {
    const where: { id: { gt: string } } = { id: { gt: after } };
    after = await transact(db, async (tx) => {
      const ledgers = await tx.ledger.findMany({ where, orderBy: { id: 'asc' }, take: REKEY_BATCH });
      for (const { id, length, head } of ledgers) {
        const key = newKey();
        const body = { kind: 'rekey', commit: commitmentTo(key) } as const;
        const entry = link({ seq: length - 1, hash: head }, body, stamp);
        await appendEntries(executeIn(tx), { id, head }, [entry], key);
        await tx.playLedger.updateMany({ where: { id }, data: { committedAt: entry.seq } });
      }
      return ledgers.at(-1)?.id;
    });
  }
  return db.ledger.count();
}
