import type { PresenceNews } from './news';
import type { Db, Queries } from './transact';

/** Tells the other processes on the database, if there can be any, who is at this one's tables. */
export async function sendPresence(db: Db, news: PresenceNews[]): Promise<void> {
  if (db.relay?.notify) await db.$executeRaw(db.relay.notify(news));
}

/** Makes a reaction and a command on its character take turns, so that none is left on a moment that has just gone. */
export async function lockCharacter(tx: Queries, id: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Character" SET "sentBack" = "sentBack" WHERE "id" = ${id}`;
}

/** Gives one seat another's reactions, except to moments where it has its own. */
export async function mergeReactions(tx: Queries, fromId: string, toId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Reaction" ("characterId", "seq", "memberId", "kind")
    SELECT "characterId", "seq", ${toId}, "kind" FROM "Reaction" WHERE "memberId" = ${fromId} ON CONFLICT DO NOTHING`;
  await tx.reaction.deleteMany({ where: { memberId: fromId } });
}
