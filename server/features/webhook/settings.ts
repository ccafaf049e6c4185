import { Refusal } from '@/lib/refusal';
import type { Webhook } from '../../db/generated/client';
import { confirmAccess, onBehalfOf, transact } from '../../db/transact';
import type { Runtime } from '../../runtime';
import type { Seat } from '../../access/seats';
import type { Item } from '@/server/discord/batch';
import { webhookAddress, type Failure } from '@/server/discord/webhook';
import type { Channel } from '@/server/discord/outbox';
import { heading } from './wording';

/** The address is a secret, and no response holds it. */
export interface WebhookView {
  /** Where the links in its messages point. */
  origin: string;
  failure: Failure | null;
}

const originOf = ({ settings }: Runtime, webhook: Webhook): string => settings.publicOrigin ?? webhook.origin;

export async function viewWebhook(runtime: Runtime, campaignId: string): Promise<WebhookView | null> {
  const webhook = await runtime.db.webhook.findUnique({ where: { campaignId } });
  return webhook && { origin: originOf(runtime, webhook), failure: webhook.failure as Failure | null };
}

export async function setWebhook(
  runtime: Runtime,
  campaignId: string,
  typed: string,
  origin: string,
): Promise<void> {
  const update = { url: webhookAddress(typed), origin, failure: null };
  await transact(runtime.db, async (tx, announce) => {
    await tx.webhook.upsert({ where: { campaignId }, create: { campaignId, ...update }, update });
    announce({ scope: 'campaign', campaignId, gmsOnly: true });
  });
}

export async function removeWebhook(runtime: Runtime, campaignId: string): Promise<void> {
  await transact(runtime.db, async (tx, announce) => {
    await tx.webhook.deleteMany({ where: { campaignId } });
    announce({ scope: 'campaign', campaignId, gmsOnly: true });
  });
}

async function workingWebhook({ db }: Runtime, campaignId: string): Promise<Webhook | undefined> {
  const webhook = await db.webhook.findUnique({ where: { campaignId } });
  return webhook && webhook.failure !== 'gone' ? webhook : undefined;
}

const channelOf = (runtime: Runtime, campaignId: string): Channel => ({
  id: campaignId,
  address: async () => (await workingWebhook(runtime, campaignId))?.url,
  async record(url, failure) {
    const webhook = await workingWebhook(runtime, campaignId);
    if (webhook?.url !== url || webhook.failure === failure) return;
    // The member whose news was being posted may have left since.
    await transact(onBehalfOf(runtime.db, { queue: campaignId }), async (tx, announce) => {
      await tx.webhook.updateMany({ where: { campaignId, url }, data: { failure } });
      announce({ scope: 'campaign', campaignId, gmsOnly: true });
    });
  },
});

/** By campaign, the latest message being composed. Each waits for the one before, so that they are posted in order. */
const composing = new Map<string, Promise<unknown>>();

/** Returns at once. `compose` is called later, and only if the campaign has a webhook. It may find nothing to say. */
export function post(
  runtime: Runtime,
  { campaignId, posts }: Seat,
  compose: (origin: string) => Promise<Item[] | undefined>,
): void {
  if (!posts) return;
  const turn = Promise.allSettled([composing.get(campaignId)]).then(async () => {
    try {
      const webhook = await workingWebhook(runtime, campaignId);
      const items = webhook && (await compose(originOf(runtime, webhook)));
      if (items) runtime.outbox.add(channelOf(runtime, campaignId), items);
    } finally {
      if (composing.get(campaignId) === turn) composing.delete(campaignId);
    }
  });
  composing.set(campaignId, turn);
  runtime.outbox.run(() => turn);
}

export async function testWebhook(runtime: Runtime, campaignId: string): Promise<void> {
  const webhook = await workingWebhook(runtime, campaignId);
  if (!webhook) throw new Refusal('This campaign has no working webhook. Connect a channel first.');
  const { name } = await runtime.db.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  await confirmAccess(runtime.db);
  const link = `${originOf(runtime, webhook)}/campaigns/${campaignId}`;
  runtime.outbox.add(channelOf(runtime, campaignId), [
    { heading: heading(name, link), line: 'Muster will post here.' },
  ]);
}
