import { randomUUID } from 'node:crypto';
import type { Extras, ExtrasGroup } from '@/lib/engine/play/move';
import type { Offer } from '@/lib/engine/prompts/common';
import { hashOf } from '@/lib/ledger/chain';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted, oneOf, quoted } from '@/lib/words';
import { transact, type Db, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { currentGame } from '../rules/campaign-rules';

type Group = Extras & { name: string };

export interface ExtrasView {
  /** None, in a system without extras. */
  ranks: Offer[];
  groups: ExtrasGroup[];
}

export const groupsOf = (db: Queries, campaignId: string): Promise<ExtrasGroup[]> =>
  db.extra.findMany({
    where: { campaignId, dismissed: false },
    orderBy: { createdAt: 'asc' },
    select: { id: true, name: true, rank: true, number: true },
  });

export async function listExtras(db: Db, campaignId: string): Promise<ExtrasView> {
  const { system, rules } = await currentGame(db, campaignId);
  const groups = await groupsOf(db, campaignId);
  return { ranks: system.play?.extras?.ranks(rules.pack.tables) ?? [], groups };
}

/** The id follows from the `order`, so sending it again after a lost reply gives the same group, as last described. */
export async function addExtras(
  runtime: Runtime,
  campaignId: string,
  group: Group,
  order: string = randomUUID(),
): Promise<{ id: string }> {
  const id = hashOf({ campaignId, order }).slice(0, 32);
  const { ranks, groups } = await listExtras(runtime.db, campaignId);
  if (ranks.length === 0) throw new Refusal('This campaign’s system has no extras.');
  if (!ranks.some(({ id }) => id === group.rank)) {
    throw new Refusal(`There is no rank ${quoted(group.rank)}. Use ${oneOf(ranks.map(({ id }) => id))}.`);
  }
  if (groups.filter((other) => other.id !== id).length >= LIMITS.extraGroups) {
    throw new Refusal(
      `A campaign has at most ${counted(LIMITS.extraGroups, 'group')} of extras. Dismiss one first.`,
    );
  }
  await transact(runtime.db, async (tx, announce) => {
    await tx.extra.upsert({ where: { id }, create: { ...group, id, campaignId }, update: group });
    announce({ scope: 'play', campaignId });
  });
  return { id };
}

export async function changeExtras(
  runtime: Runtime,
  campaignId: string,
  id: string,
  data: { number: number } | { dismissed: true },
): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    const { count } = await tx.extra.updateMany({ where: { id, campaignId }, data });
    if (count === 0) throw new Refusal('This campaign has no such group of extras.');
    announce({ scope: 'play', campaignId });
  });
}
