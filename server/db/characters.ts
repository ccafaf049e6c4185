import type { Entry } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import { join, sql, type Execute, type Sql } from './direct';
import type { Character, Prisma } from './generated/client';
import { appendEntries, type Tip } from './ledgers';
import type { Announce, News } from './news';
import { executeIn, transactDirectly, transactOnce, type Db, type Work } from './transact';

// The one read and the one transaction of a command.

export interface CharacterRow extends Pick<Character, 'campaignId' | 'ownerId' | 'npc'>, Tip {
  secretKey: string;
  /** The hash of its portrait. */
  portrait: string | null;
  /** Whether any move in play has changed it. */
  played: 1 | null;
  /** How many connections and offers name it, over or not. */
  connections: number;
  texts: Texts;
}

/** The query gives a row for each text, or one row with no text. */
type JoinedRow = Omit<CharacterRow, 'texts'> & { textId: string | null; value: string };

export async function readCharacterRow(db: Db, id: string): Promise<CharacterRow | undefined> {
  const rows = await db.direct.rows<JoinedRow>(sql`
    SELECT c."id", c."campaignId", c."ownerId", c."npc", l."length", l."head", l."secretKey",
      (SELECT 1 FROM "PlayChange" WHERE "characterId" = ${id} LIMIT 1) AS "played",
      (SELECT CAST(count(*) AS INTEGER) FROM "Connection" WHERE "fromId" = ${id} OR "toId" = ${id}) AS "connections",
      p."hash" AS "portrait", t."id" AS "textId", t."value"
    FROM "Character" c JOIN "Ledger" l ON l."id" = c."id"
      LEFT JOIN "Picture" p ON p."characterId" = c."id" LEFT JOIN "Text" t ON t."ledgerId" = c."id"
    WHERE c."id" = ${id}`);
  const texts = Object.fromEntries(rows.flatMap(({ textId, value }) => (textId ? [[textId, value]] : [])));
  return rows[0] && { ...rows[0], texts };
}

/** The columns that let a list show a character without replaying it. */
export type Summary = Pick<
  Character,
  | 'status'
  | 'phase'
  | 'dead'
  | 'headline'
  | 'chapterId'
  | 'chapter'
  | 'fault'
  | 'waitingRolls'
  | 'openRequests'
  | 'sentBack'
>;

export type RollRow = Prisma.RollCreateManyInput;

/** Changes to the audit's index of rolls. */
export interface RollChanges {
  added: readonly RollRow[];
  /** For each new verdict, the `seq` of the earlier rolls that now have it. */
  verdicts: ReadonlyMap<string, readonly number[]>;
}

export interface CommandWrites {
  /** The ledger as it was read. */
  ledger: Pick<Tip, 'id' | 'head'>;
  entries: readonly Entry[];
  nextKey: string;
  summary: Summary;
  /** Null leaves it as it is. */
  released: boolean | null;
  rolls?: RollChanges;
  /** The `seq` of the moments that have left the life, whose reactions go with them. */
  lostMoments: readonly number[];
  /** What the rarer commands write besides, through Prisma's client. */
  extraWrites: readonly Work<void>[];
  news: readonly News[];
}

const summaryUpdate = (id: string, summary: Summary, released: boolean | null): Sql => sql`
  UPDATE "Character" SET "status" = ${summary.status}, "headline" = ${summary.headline},
    "phase" = ${summary.phase}, "dead" = ${summary.dead}, "fault" = ${summary.fault},
    "chapterId" = ${summary.chapterId}, "chapter" = ${summary.chapter}, "waitingRolls" = ${summary.waitingRolls},
    "openRequests" = ${summary.openRequests}, "sentBack" = ${summary.sentBack},
    "released" = COALESCE(${released}, "released"), "updatedAt" = ${new Date()}
  WHERE "id" = ${id}`;

async function indexRolls(execute: Execute, id: string, { added, verdicts }: RollChanges): Promise<void> {
  for (const [verdict, seqs] of verdicts) {
    await execute(
      sql`UPDATE "Roll" SET "verdict" = ${verdict} WHERE "ledgerId" = ${id} AND "seq" IN (${join(seqs)})`,
    );
  }
  if (added.length === 0) return;
  // A seat link changes a character's owner without an entry, so the owner is looked up as the row is written.
  const rows = added.map(
    (roll) => sql`(${roll.campaignId}, ${id}, ${id}, (SELECT "ownerId" FROM "Character" WHERE "id" = ${id}),
      ${roll.seq}, ${roll.byId}, ${roll.step}, ${roll.kind}, ${roll.dice}, ${roll.faces}, ${roll.verdict})`,
  );
  await execute(sql`
    INSERT INTO "Roll" ("campaignId", "ledgerId", "characterId", "ownerId",
      "seq", "byId", "step", "kind", "dice", "faces", "verdict") VALUES ${join(rows)}`);
}

/**
 * One try at storing a command, whole or not at all. Of two that read the same head, one fails with a conflict.
 * Without extra writes it bypasses Prisma's client, and on SQLite may share its commit with other commands.
 */
export function storeCommand(db: Db, writes: CommandWrites): Promise<void> {
  const { ledger, entries, nextKey, summary, released, rolls, lostMoments, extraWrites, news } = writes;
  async function write(execute: Execute, announce: Announce): Promise<void> {
    await appendEntries(execute, ledger, entries, nextKey);
    await execute(summaryUpdate(ledger.id, summary, released));
    if (rolls) await indexRolls(execute, ledger.id, rolls);
    if (lostMoments.length > 0)
      await execute(
        sql`DELETE FROM "Reaction" WHERE "characterId" = ${ledger.id} AND "seq" IN (${join(lostMoments)})`,
      );
    news.forEach(announce);
  }
  if (extraWrites.length === 0) return transactDirectly(db, write);
  const writeAll: Work<void> = async (tx, announce) => {
    await write(executeIn(tx), announce);
    for (const extraWrite of extraWrites) await extraWrite(tx, announce);
  };
  return transactOnce(db, writeAll, { snapshot: true });
}
