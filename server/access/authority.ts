import { join, raw, sql, type Sql } from '../db/direct';
import { provided, type Queries } from '../db/transact';
import type { Runtime } from '../runtime';
import type { Seat, Ownership } from './seats';

// A command is authorised on what was read before it. Each statement here changes nothing, but finds its row only
// if that is still as it was read, and on PostgreSQL holds the row until the transaction ends.

const sameSeat = ({ id, userId, role, owns }: Seat): Sql => sql`
  UPDATE "Member" SET "role" = "role"
  WHERE "id" = ${id} AND "userId" = ${userId} AND "leftAt" IS NULL AND "role" = ${role} AND "owns" = ${owns}`;

/** Runs after `sameSeat`, which waits for a change of policy that is under way, since that calls `lockSeats`. */
function samePolicy({ id, campaignId, archived, policy }: Seat): Sql {
  const columns = Object.entries({ archived, ...policy }).map(
    ([column, value]) => sql`${raw(`c."${column}"`)} IS NOT DISTINCT FROM ${value}`,
  );
  return sql`
    UPDATE "Member" SET "role" = "role"
    WHERE "id" = ${id} AND EXISTS (SELECT 1 FROM "Campaign" c WHERE c."id" = ${campaignId} AND ${join(columns, ' AND ')})`;
}

type SeenCharacter = Ownership & { id: string };

const sameCharacter = ({ id, ownerId, npc }: SeenCharacter): Sql => sql`
  UPDATE "Character" SET "sentBack" = "sentBack"
  WHERE "id" = ${id} AND "ownerId" = ${ownerId} AND "npc" IS NOT DISTINCT FROM ${npc}`;

/** A runtime whose transactions store nothing once the seat, its campaign's policy or the character's owner has changed. */
export function actingAs(runtime: Runtime, seat: Seat, character?: SeenCharacter): Runtime {
  const conditions = [sameSeat(seat), samePolicy(seat), ...(character ? [sameCharacter(character)] : [])];
  return { ...runtime, db: provided(runtime.db, conditions) };
}

/**
 * For a transaction that archives a campaign or changes its policy. It waits for the members' commands that are
 * being stored, and later ones wait for it. Holding the campaign's row instead would make all commands take turns.
 */
export async function lockSeats(tx: Queries, campaignId: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Member" SET "role" = "role" WHERE "campaignId" = ${campaignId}`;
  await tx.$executeRaw`UPDATE "Invite" SET "seatId" = "seatId" WHERE "campaignId" = ${campaignId}`;
}

/** A newcomer has no seat yet, so their link is held in its place. */
export async function lockInvite(tx: Queries, token: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Invite" SET "seatId" = "seatId" WHERE "token" = ${token}`;
}
