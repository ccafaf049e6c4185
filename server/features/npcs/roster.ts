import { setImmediate } from 'node:timers/promises';
import { transact, type Db, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { notFound, npcFilter, type Seat } from '../../access/seats';
import { NAMED, nameOf } from '../character/character-list';
import { sendCommand } from '../character/commands';

export interface NpcSummary {
  id: string;
  name: string;
  headline: string;
  shown: boolean;
}

export interface NpcPage {
  items: NpcSummary[];
  nextCursor?: string;
}

const PAGE_SIZE = 100;

/** The NPCs that a member may see, the newest first. */
export async function listNpcs(db: Db, seat: Seat, dismissed: boolean, cursor?: string): Promise<NpcPage> {
  const rows = await db.character.findMany({
    where: { campaignId: seat.campaignId, ...npcFilter(seat), status: dismissed ? 'retired' : 'approved' },
    orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
    cursor: cursor === undefined ? undefined : { id: cursor },
    take: PAGE_SIZE + 1,
    include: NAMED,
  });
  return {
    items: rows
      .slice(0, PAGE_SIZE)
      .map((row) => ({ id: row.id, name: nameOf(row), headline: row.headline, shown: row.npc === 'shown' })),
    nextCursor: rows[PAGE_SIZE]?.id,
  };
}

async function findNpcs(
  db: Queries,
  seat: Seat,
  ids: readonly string[],
): Promise<{ id: string; updatedAt: Date }[]> {
  const rows = await db.character.findMany({
    where: { id: { in: [...ids] }, campaignId: seat.campaignId, ...npcFilter(seat) },
    select: { id: true, updatedAt: true },
  });
  if (rows.length < new Set(ids).size) throw notFound('NPC');
  return rows;
}

export async function showNpcs(
  runtime: Runtime,
  seat: Seat,
  ids: readonly string[],
  shown: boolean,
): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    // The time of change is kept, so that no row jumps in the list as it is pressed.
    for (const { id, updatedAt } of await findNpcs(tx, seat, ids))
      await tx.character.update({ where: { id }, data: { npc: shown ? 'shown' : 'hidden', updatedAt } });
    announce({ scope: 'campaign', campaignId: seat.campaignId });
  });
}

/** Retires them, so their ledgers stay, and a GM can bring one back. */
export async function dismissNpcs(runtime: Runtime, seat: Seat, ids: readonly string[]): Promise<void> {
  for (const { id } of await findNpcs(runtime.db, seat, ids)) {
    await sendCommand({ runtime, seat, characterId: id }, { kind: 'retire' });
    await setImmediate();
  }
}
