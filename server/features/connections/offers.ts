import { requireAlive } from '@/lib/engine/character/death';
import { requireStatus } from '@/lib/engine/character/status';
import { LIMITS } from '@/lib/limits';
import { Refusal, Stale } from '@/lib/refusal';
import { eventsOf } from '@/lib/views/events';
import { counted } from '@/lib/words';
import { forbidden, type Seat } from '../../access/seats';
import { AT_TABLE } from '../../access/table';
import type { Announce } from '../../db/news';
import { transact, type Db, type Queries } from '../../db/transact';
import { loadCharacter } from '../character/character-cache';
import { nameOf } from '../character/character-list';
import type { CommandContext } from '../character/command-context';
import { endConnections, removeBenefitsOf } from '../character/ending-connections';
import { involving, STANDING } from '../character/stored-connections';
import { mention } from '../webhook/mentions';

export interface Offer {
  to: string;
  eventId: string;
  line: string;
}

export interface Partner {
  id: string;
  ownerId: string;
  name: string;
  headline: string;
}

const OVER = 'That offer or connection is already over.';

function requireOpenTable({ policy }: Seat): void {
  if (!policy.openTable) throw forbidden('This table is closed. Connections are made at an open one.');
}

/** The other players' characters that are at the table, the latest to change first. */
export async function listPartners(db: Db, { id, campaignId }: Seat): Promise<Partner[]> {
  const rows = await db.character.findMany({
    where: { campaignId, ...AT_TABLE, ownerId: { not: id } },
    orderBy: { updatedAt: 'desc' },
    take: LIMITS.members,
    include: { ledger: { select: { texts: { where: { id: 'name' } } } } },
  });
  return rows.map((row) => ({ id: row.id, ownerId: row.ownerId, name: nameOf(row), headline: row.headline }));
}

async function lockPartner(tx: Queries, { id: ownerId, campaignId }: Seat, id: string): Promise<void> {
  const partner = await tx.character.findFirst({ where: { id, campaignId, ...AT_TABLE } });
  // The same words for one that never was, so that an id tells nothing of an NPC or another campaign.
  if (!partner)
    throw new Refusal('That character is no longer at the table, so it cannot be offered a part.');
  if (partner.ownerId === ownerId) throw new Refusal('A connection is with another player’s character.');
  // So that it cannot be abandoned, unaware of this offer, meanwhile.
  await tx.character.update({ where: { id }, data: { updatedAt: partner.updatedAt } });
}

async function checkRoom(tx: Queries, from: string, to: string): Promise<void> {
  const count = (...ids: string[]): Promise<number> =>
    tx.connection.count({ where: { ...STANDING, AND: ids.map(involving) } });
  if ((await count(from, to)) >= LIMITS.pairConnections)
    throw new Refusal(
      `Two characters share at most ${counted(LIMITS.pairConnections, 'event')}, offers included.`,
    );
  if (Math.max(await count(from), await count(to)) >= LIMITS.connections)
    throw new Refusal(
      `A character has at most ${counted(LIMITS.connections, 'connection')}, offers included.`,
    );
}

/** The party page shows every connection, and the inbox counts offers. */
const tellTable = (announce: Announce, { campaignId }: Seat): void =>
  announce({ scope: 'campaign', campaignId });

/** The same offer again changes nothing. */
export async function offerPart({ runtime, seat, characterId }: CommandContext, offer: Offer): Promise<void> {
  const { to, eventId, line } = offer;
  requireOpenTable(seat);
  const isNew = await transact(runtime.db, async (tx, announce) => {
    const character = await loadCharacter(
      tx,
      await tx.ledger.findUniqueOrThrow({ where: { id: characterId } }),
    );
    if (character.opening.origin === 'npc') throw new Refusal('Connections are between players’ characters.');
    requireStatus(character, 'draft', 'submitted', 'approved');
    requireAlive(character);
    const event = eventsOf(character).find(({ id }) => id === eventId);
    if (!event)
      throw new Refusal('That event is not part of this life now, so no part in it can be offered.');
    await lockPartner(tx, seat, to);

    const key = { fromId: characterId, toId: to, eventId };
    const made = await tx.connection.findFirst({ where: { ...key, ...STANDING } });
    if (made?.line === line) return false;
    if (made) throw new Refusal('That character has been offered a part in that event already.');
    await checkRoom(tx, characterId, to);
    // A new offer takes the place of word that earlier ones are over, so such rows cannot pile up.
    await tx.connection.deleteMany({ where: { fromId: characterId, toId: to, NOT: STANDING } });
    await tx.connection.create({ data: { ...key, event: event.text, line, state: 'offered' } });
    tellTable(announce, seat);
    return true;
  });
  if (isNew) mention(runtime, seat, { characters: { some: { id: to } } });
}

export async function acceptOffer({ runtime, seat, characterId }: CommandContext, id: string): Promise<void> {
  requireOpenTable(seat);
  await transact(runtime.db, async (tx, announce) => {
    const where = { id, toId: characterId, ...STANDING };
    if ((await tx.connection.updateMany({ where, data: { state: 'accepted' } })).count === 0)
      throw new Stale('That offer no longer stands.');
    tellTable(announce, seat);
  });
}

/** `seen` is the state that the caller saw, so that turning down an offer never ends what was accepted elsewhere. */
export async function endConnection(
  { runtime, seat, characterId }: CommandContext,
  id: string,
  seen: 'offered' | 'accepted',
): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    const row = await tx.connection.findFirst({ where: { id, ...STANDING, ...involving(characterId) } });
    if (!row) throw new Stale(OVER);
    if (row.state !== seen) throw new Stale('That offer has been accepted since you saw it.');
    await removeBenefitsOf(tx, [row]);
    await endConnections(tx, characterId, [row], () => (seen === 'offered' ? 'declined' : 'ended'));
    tellTable(announce, seat);
  });
}

export async function dismissEnding(
  { runtime, seat, characterId }: CommandContext,
  id: string,
): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    await tx.connection.deleteMany({ where: { id, unreadBy: characterId } });
    announce({ scope: 'character', campaignId: seat.campaignId, characterId });
  });
}
