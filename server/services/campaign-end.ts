import { Refusal } from '@/lib/refusal';
import { transact, type Queries } from '../db/transact';
import type { Runtime } from '../runtime';
import { SEATED } from './access';
import { announce, announceTo } from './live';

export async function archiveCampaign(runtime: Runtime, id: string, archived: boolean): Promise<void> {
  await runtime.db.campaign.update({ where: { id }, data: { archived } });
  await announce(runtime, id);
}

async function dropUnusedRules(tx: Queries): Promise<void> {
  await tx.ruleSet.deleteMany({
    where: { characters: { none: {} }, formerPins: { none: {} }, ruleChanges: { none: {} } },
  });
  await tx.pack.deleteMany({ where: { ruleSets: { none: {} }, campaigns: { none: {} } } });
}

/** `name` is what the owner typed to confirm it. */
export async function deleteCampaign(runtime: Runtime, id: string, name: string): Promise<void> {
  const { db } = runtime;
  const members = await db.member.findMany({ where: { campaignId: id, ...SEATED } });
  // One statement, outside any transaction whose time limit a large campaign could pass.
  const { count } = await db.campaign.deleteMany({ where: { id, name } });
  if (count === 0) throw new Refusal('That is not the name of this campaign, so nothing was deleted.');
  for (const { userId } of members) if (userId) announceTo(runtime, userId);
  await transact(db, dropUnusedRules);
}
