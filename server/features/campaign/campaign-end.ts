import { Refusal } from '@/lib/refusal';
import { lockSeats } from '../../db/access';
import { deleteCampaignRows } from '../../db/campaigns';
import { onBehalfOf, transact, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { SEATED } from '../../access/seats';

export async function archiveCampaign(runtime: Runtime, id: string, archived: boolean): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    await lockSeats(tx, id);
    await tx.campaign.update({ where: { id }, data: { archived } });
    announce({ scope: 'campaign', campaignId: id });
  });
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
  if ((await db.campaign.count({ where: { id, name } })) === 0)
    throw new Refusal('That is not the name of this campaign, so nothing was deleted.');
  const news = members.flatMap(({ userId }) => (userId ? ({ scope: 'user', userId } as const) : []));
  await deleteCampaignRows(db, id, news);
  // The owner's seat is gone, so it is not checked. What is left here goes with the next deletion.
  await transact(onBehalfOf(db, { queue: id }), dropUnusedRules).catch((err: unknown) =>
    runtime.log.warn({ err }, 'Could not drop the rules of a deleted campaign.'),
  );
}
