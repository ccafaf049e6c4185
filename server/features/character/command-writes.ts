import type { Character } from '@/lib/engine/character/character';
import { rulesHashOf } from '@/lib/engine/system';
import type { Entry } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import { Refusal, Stale } from '@/lib/refusal';
import { join, sql, type Sql } from '../../db/direct';
import type { News } from '../../db/news';
import type { Queries, Work, Writes } from '../../db/transact';
import { SEATED, type Seat } from '../../access/seats';
import { storedText, storeTexts, summaryOf, tipOf } from './ledgers';
import { handNotesOver } from './moving-notes';
import { storeRules } from '../rules/pinned-rules';
import { spendMulligan } from '../../access/policy';
import { indexRolls } from './roll-index';
import type { Held } from './stored-character';

/** What a command has come to. */
export interface Decided {
  character: Character;
  /** The key of its next roll. */
  secretKey: string;
  /** Those that the command wrote. */
  texts: Texts;
}

async function repin(tx: Queries, before: Character, after: Character): Promise<void> {
  const id = before.opening.character;
  await storeRules(tx, after.standing.game);
  const pin = { characterId: id, rulesHash: rulesHashOf(before.standing.game) };
  await tx.formerPin.upsert({ where: { characterId_rulesHash: pin }, create: pin, update: {} });
  await tx.character.updateMany({ where: { id }, data: { rulesHash: rulesHashOf(after.standing.game) } });
}

async function handOver(tx: Queries, { campaignId }: Seat, id: string, to: string): Promise<void> {
  if ((await tx.member.count({ where: { id: to, campaignId, ...SEATED } })) === 0) {
    throw new Refusal('A character can be handed only to a member of its campaign.');
  }
  const { ownerId: from } = await tx.character.findUniqueOrThrow({
    where: { id },
    select: { ownerId: true },
  });
  if (from === to) throw new Stale('That member has the character already.');
  await tx.character.updateMany({ where: { id }, data: { ownerId: to } });
  await handNotesOver(tx, id, from, to);
  await tx.roll.updateMany({ where: { ledgerId: id }, data: { ownerId: to } });
  await tx.share.deleteMany({ where: { characterId: id } });
}

function errandFor(entry: Entry, seat: Seat, before: Character, after: Character): Work<void> | undefined {
  if (entry.kind === 'mulligan') return (tx) => spendMulligan(tx, seat);
  if (entry.kind === 'repin') return (tx) => repin(tx, before, after);
  if (entry.kind === 'hand-over') return (tx) => handOver(tx, seat, before.opening.character, entry.to);
  return undefined;
}

function summaryUpdate(character: Character, texts: Texts): Sql {
  const { status, headline, chapterId, chapter, waitingRolls, openRequests, sentBack } = summaryOf(
    character,
    texts,
  );
  return sql`
    UPDATE "Character" SET "status" = ${status}, "headline" = ${headline}, "chapterId" = ${chapterId},
      "chapter" = ${chapter}, "waitingRolls" = ${waitingRolls}, "openRequests" = ${openRequests},
      "sentBack" = ${sentBack}, "updatedAt" = ${new Date()}
    WHERE "id" = ${character.opening.character}`;
}

function newsOf(
  { campaignId, userId }: Seat,
  { id, npc, character: before }: Held['stored'],
  after: Character,
): News[] {
  const kinds = after.entries.slice(before.entries.length).map(({ kind }) => kind);
  const { head, length } = tipOf(after);
  // Who is in the party, what they bring to it, and who may see the character, is news for the whole campaign.
  const wide =
    !npc && (before.status === 'approved' || after.status === 'approved' || kinds.includes('hand-over'));
  const news: News = wide
    ? { scope: 'campaign', campaignId }
    : { scope: 'character', campaignId, characterId: id, head, length };
  // The member's count of mulligans has changed.
  return kinds.includes('mulligan') ? [news, { scope: 'user', userId }] : [news];
}

/** All that a command stores. It claims the ledger's head, so of two that read the same one, only one is stored. */
export function writesOf(seat: Seat, held: Held, { character: after, secretKey, texts }: Decided): Writes {
  const { id, npc, character: before } = held.stored;
  const { length, head } = tipOf(after);
  const added = after.entries.slice(before.entries.length);
  const errands = added.flatMap((entry) => errandFor(entry, seat, before, after) ?? []);
  if (Object.keys(texts).length > 0) errands.push((tx) => storeTexts(tx, id, texts));
  const entries = added.map((entry) => sql`(${id}, ${entry.seq}, ${storedText(entry)})`);
  return {
    claim: sql`
      UPDATE "Ledger" SET "length" = ${length}, "head" = ${head}, "secretKey" = ${secretKey}
      WHERE "id" = ${id} AND "head" = ${held.head}`,
    errands,
    news: newsOf(seat, held.stored, after),
    statements: [
      sql`INSERT INTO "Entry" ("ledgerId", "seq", "json") VALUES ${join(entries)}`,
      summaryUpdate(after, { ...held.stored.texts, ...texts }),
      ...(npc ? [] : indexRolls(seat.campaignId, before, after)),
    ],
  };
}
