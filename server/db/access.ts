import { join, raw, sql, type Sql } from './direct';
import type { Campaign, Character, Member, User } from './generated/client';
import type { Db, Queries } from './transact';

// The SQL behind server/access: who a caller is, and whether that still holds when they write.

type PolicyColumns = Pick<
  Campaign,
  | 'mode'
  | 'mulligans'
  | 'maxCharacters'
  | 'maxAttempts'
  | 'startingLevel'
  | 'typedDice'
  | 'openSheets'
  | 'openTable'
  | 'holdChapters'
>;

export type SeatRow = Pick<Member, 'id' | 'campaignId' | 'role' | 'owns'> &
  PolicyColumns & { archived: boolean; webhook: string | null };

type Ownership = Pick<Character, 'ownerId' | 'npc'>;

/** The members who have neither left nor been removed, as `m`, with their campaigns as `c`. */
const SEATS = sql`"Member" m JOIN "Campaign" c ON c."id" = m."campaignId" AND m."leftAt" IS NULL`;

const SEAT_COLUMNS = sql`m."id", m."campaignId", m."role", m."owns", c."archived", c."mode", c."mulligans",
  c."maxCharacters", c."maxAttempts", c."typedDice", c."openSheets", c."openTable", c."holdChapters",
  c."startingLevel", (SELECT w."campaignId" FROM "Webhook" w WHERE w."campaignId" = c."id") AS "webhook"`;

const firstRow = async <Row>(db: Db, query: Sql): Promise<Row | undefined> =>
  (await db.direct.rows<Row>(query))[0];

export const readSessionUser = (
  db: Db,
  { id, userId, epoch }: { id: string; userId: string; epoch: number },
): Promise<Pick<User, 'id' | 'name'> | undefined> =>
  firstRow(
    db,
    sql`SELECT "id", "name" FROM "User" WHERE "id" = ${userId} AND "sessionEpoch" = ${epoch}
      AND NOT EXISTS (SELECT 1 FROM "EndedSession" e WHERE e."userId" = ${userId} AND e."id" = ${id})`,
  );

export const readSeat = (db: Db, userId: string, campaignId: string): Promise<SeatRow | undefined> =>
  firstRow(
    db,
    sql`SELECT ${SEAT_COLUMNS} FROM ${SEATS} WHERE m."campaignId" = ${campaignId} AND m."userId" = ${userId}`,
  );

export const readSeatAtCharacter = (
  db: Db,
  userId: string,
  id: string,
): Promise<(SeatRow & Ownership) | undefined> =>
  firstRow(
    db,
    sql`SELECT ${SEAT_COLUMNS}, ch."ownerId", ch."npc"
      FROM ${SEATS} JOIN "Character" ch ON ch."campaignId" = m."campaignId"
      WHERE ch."id" = ${id} AND m."userId" = ${userId}`,
  );

/** A member, and the character that some news is about. Its columns are null if there is none. */
export interface SubscriberRow extends Pick<Member, 'id' | 'role' | 'userId'> {
  openSheets: boolean;
  openTable: boolean;
  ownerId: string | null;
  npc: string | null;
}

export const readSubscribers = (db: Db, campaignId: string, characterId = ''): Promise<SubscriberRow[]> =>
  db.direct.rows(sql`
    SELECT m."id", m."role", m."userId", c."openSheets", c."openTable", ch."ownerId", ch."npc"
    FROM ${SEATS} LEFT JOIN "Character" ch ON ch."id" = ${characterId}
    WHERE m."campaignId" = ${campaignId}`);

type AuthorisedSeat = Pick<Member, 'id' | 'userId' | 'campaignId' | 'role' | 'owns'> & {
  archived: boolean;
  policy: PolicyColumns;
};

/**
 * Statements that change nothing, but find their rows only if the seat, its campaign's policy and the character's
 * owner are still as given. On PostgreSQL they lock those rows until the transaction ends.
 */
export function accessChecks(seat: AuthorisedSeat, character?: Ownership & { id: string }): Sql[] {
  const { id, userId, campaignId, role, owns, archived, policy } = seat;
  const sameSeat = sql`
    UPDATE "Member" SET "role" = "role"
    WHERE "id" = ${id} AND "userId" = ${userId} AND "leftAt" IS NULL AND "role" = ${role} AND "owns" = ${owns}`;
  const columns = Object.entries({ archived, ...policy }).map(
    ([column, value]) => sql`${raw(`c."${column}"`)} IS NOT DISTINCT FROM ${value}`,
  );
  // A statement of its own, so that it sees a change of policy that `sameSeat` had to wait for.
  const samePolicy = sql`
    UPDATE "Member" SET "role" = "role"
    WHERE "id" = ${id} AND EXISTS (SELECT 1 FROM "Campaign" c WHERE c."id" = ${campaignId} AND ${join(columns, ' AND ')})`;
  if (!character) return [sameSeat, samePolicy];
  const sameOwner = sql`
    UPDATE "Character" SET "sentBack" = "sentBack"
    WHERE "id" = ${character.id} AND "ownerId" = ${character.ownerId} AND "npc" IS NOT DISTINCT FROM ${character.npc}`;
  return [sameSeat, samePolicy, sameOwner];
}

/**
 * For a transaction that archives a campaign or changes its policy. It waits for the members' commands that are
 * being stored, and later ones wait for it. Locking the campaign's row instead would make all commands take turns.
 */
export async function lockSeats(tx: Queries, campaignId: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Member" SET "role" = "role" WHERE "campaignId" = ${campaignId}`;
  await tx.$executeRaw`UPDATE "Invite" SET "seatId" = "seatId" WHERE "campaignId" = ${campaignId}`;
}

/** A newcomer has no seat yet, so their link is locked in its place. */
export async function lockInvite(tx: Queries, token: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Invite" SET "seatId" = "seatId" WHERE "token" = ${token}`;
}
