import { resolveHouseRules } from '@/lib/engine/house-rules';
import { packFrom, packHash, packText } from '@/lib/engine/hashes';
import { upgradePack } from '@/lib/packs/upgrade';
import type { System } from '@/lib/engine/system';
import { HOST } from '@/lib/ledger/entries';
import type { HouseValues } from '@/lib/ledger/file';
import { transact, type Db } from '../../db/transact';
import { recordRules } from './campaign-rules';

interface StoredPack {
  hash: string;
  json: string;
}

function upgraded(system: System, stored: StoredPack | null): StoredPack | undefined {
  const pack = stored && upgradePack(system, packFrom(stored.json));
  return pack ? { hash: packHash(pack), json: packText(pack) } : undefined;
}

/** Selects the campaigns whose history of rules has yet to reach the system's revision. */
const needsUpgrade = ({ id: system, revision }: System) =>
  ({ system, ruleChanges: { none: { rules: { revision: { gte: revision } } } } }) as const;

async function upgradeCampaign(db: Db, system: System, id: string): Promise<void> {
  const where = { id, ...needsUpgrade(system) };
  const include = { pack: true, packDraft: true, packDiscard: true };
  const campaign = await db.campaign.findFirst({ where, include });
  if (!campaign) return;
  const { pack, packDraft, packDiscard } = campaign;
  const [published, draft, discarded] = [pack, packDraft, packDiscard].map((each) => upgraded(system, each));
  // If a correction equals the GM's own edit, the campaign no longer needs a pack of its own.
  const builtIn = packHash(system.pack);
  const isPublished = draft?.hash === (published?.hash ?? builtIn);
  const houseRules = resolveHouseRules(system.houseRules, JSON.parse(campaign.houseRules) as HouseValues);
  await transact(db, async (tx) => {
    // Another process may have started at the same time.
    if ((await tx.campaign.count({ where })) === 0) return;
    await tx.campaign.update({
      where: { id },
      data: {
        houseRules: JSON.stringify(houseRules),
        pack:
          published &&
          (published.hash === builtIn
            ? { disconnect: true }
            : { connectOrCreate: { where: { hash: published.hash }, create: published } }),
        packDraft: draft && (isPublished ? { delete: true } : { update: draft }),
        packDiscard: discarded && { update: discarded },
      },
    });
    await recordRules(tx, { id: HOST, campaignId: id });
  });
}

/**
 * Brings each campaign to the latest revision of its system, with its house rules' values and its GMs' tables. That
 * is for characters begun from now on: the others stay pinned to their own rules until a GM moves them.
 */
export async function upgradeCampaigns(db: Db, systems: readonly System[]): Promise<void> {
  for (const system of systems.filter(({ previous }) => previous)) {
    const campaigns = await db.campaign.findMany({ where: needsUpgrade(system), select: { id: true } });
    for (const { id } of campaigns) await upgradeCampaign(db, system, id);
  }
}
