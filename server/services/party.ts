import { replay } from '@/lib/engine/replay';
import type { SheetSection } from '@/lib/engine/sheet';
import type { PartyMember } from '@/lib/engine/system';
import { findSystem } from '@/lib/systems';
import type { Db } from '../db/transact';
import { nameOf } from './character-list';
import { loadCharacter } from './ledgers';
import { playTotals } from './play/totals';

export interface PartyView {
  members: { id: string; ownerId: string; name: string; headline: string }[];
  /** What the system totals for a party. */
  sections: SheetSection[];
}

/** The party is the campaign's approved characters. Every member may see who is in it, and what it shares. */
export async function viewParty(db: Db, campaignId: string): Promise<PartyView> {
  const campaign = await db.campaign.findUniqueOrThrow({
    where: { id: campaignId },
    select: { system: true },
  });
  const rows = await db.character.findMany({
    where: { campaignId, status: 'approved' },
    orderBy: { updatedAt: 'asc' },
    include: { ledger: { select: { id: true, length: true, head: true, texts: { where: { id: 'name' } } } } },
  });

  const members = rows.map((row) => ({
    id: row.id,
    ownerId: row.ownerId,
    name: nameOf(row),
    headline: row.headline,
  }));

  const system = findSystem(campaign.system);
  if (!system.party || rows.length === 0) return { members, sections: [] };
  const sheets: PartyMember[] = [];
  for (const row of rows) {
    const { standing } = await loadCharacter(db, row.ledger);
    sheets.push({
      name: nameOf(row) || row.headline,
      values: replay(standing).life.values,
      tables: standing.game.rules.pack.tables,
      play: await playTotals(db, row.id),
    });
  }
  return { members, sections: system.party(sheets) };
}
