import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { createTRPCClient } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query';
import { expect, vi } from 'vitest';
import { applyChange } from '@/app/_features/client/apply-change';
import { callPath } from '../support/interleave';
import { makeScene } from '../support/play';

export const OPEN = { policy: { openTable: true } };

export const openScene = (server, stage = 'rolled') => makeScene(server, stage, OPEN);

export const asJson = (value) => JSON.parse(JSON.stringify(value ?? null));

/** Waits for something that is sure to come. */
export const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/**
 * A page that shows the crew, and its player's own character if they have one. It has the browser's cache and its
 * handling of news. `calls` are those that it has made since it loaded.
 */
export async function openPage(person, campaignId, characterId = undefined, { skills = false } = {}) {
  const queries = new QueryClient({ defaultOptions: { queries: { retry: false, gcTime: Infinity } } });
  const page = { calls: [], heard: [], beforeReply: () => undefined };
  async function send({ path, input }) {
    page.calls.push(path);
    const data = asJson(await callPath(person, path, input));
    await page.beforeReply();
    return data;
  }
  const wire = ({ op }) =>
    observable((observer) => {
      send(op).then((data) => (observer.next({ result: { data } }), observer.complete()), observer.error);
    });
  const trpc = createTRPCOptionsProxy({
    client: createTRPCClient({ links: [() => wire] }),
    queryClient: queries,
  });
  const shown = [trpc.crew.get.queryOptions({ campaignId }), trpc.campaign.get.queryOptions({ campaignId })];
  if (skills) shown.push(trpc.crew.skills.queryOptions({ campaignId }));
  if (characterId) shown.push(trpc.character.get.queryOptions({ characterId }));
  for (const options of shown) new QueryObserver(queries, options).subscribe(() => undefined);

  const applying = [];
  page.hear = (change) => void applying.push(applyChange(asJson(change), queries, trpc));
  person.server.runtime.live.on(person.id, (change) => {
    page.heard.push(change);
    if (!page.deaf) page.hear(change);
  });
  /** The crew, once the page has nothing more to do. */
  page.crew = async () => {
    do {
      await Promise.all(applying.splice(0));
      await new Promise(setImmediate);
    } while (queries.isFetching() > 0);
    return queries.getQueryData(shown[0].queryKey);
  };
  await page.crew();
  page.calls.length = 0;
  return page;
}

/** A tab that shows the crew, on a socket of its own. */
export async function attend(through, { user }, campaignId) {
  const socket = await through.open(user);
  await socket.call('subscription', 'crew.attend', { campaignId });
  return socket.ws;
}

export const hereOn = (page, ids) =>
  soon(async () => expect((await page.crew()).here.toSorted()).toEqual(ids.toSorted()));
