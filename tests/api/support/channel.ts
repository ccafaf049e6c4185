import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';

export const TOKEN = 'not-a-real-token_0123456789';
export const ADDRESS = `https://discord.com/api/webhooks/100000000000000001/${TOKEN}`;
export const ORIGIN = 'https://muster.example.org';

export const connect = ({ gm, campaignId }, url = ADDRESS) =>
  gm.api.webhook.set({ campaignId, url, origin: ORIGIN });

/**
 * A mock of Discord on loopback, to which the server's requests are sent instead. No pause takes any time: `events`
 * has the seconds of each, among the requests. `replies` are given in turn, and after them a success.
 */
export function mockChannel(server) {
  const http = createServer(async (request, response) => {
    const post = { method: request.method, path: request.url, body: await json(request).catch(() => null) };
    channel.events.push(post);
    const { status = 200, headers, body = {}, hangUp } = (await channel.replies.shift()) ?? {};
    if (hangUp) response.destroy();
    else response.writeHead(status, headers).end(JSON.stringify(body));
  });
  let held;

  const channel = {
    events: [],
    replies: [],
    get requests() {
      return this.events.filter((event) => event.path);
    },
    /** The messages so far, once nothing is left to post. */
    async messages() {
      await server.runtime.outbox.settled();
      return this.requests.map(({ body }) => body.content);
    },
    /** Within `atOnce`, resolves when the outbox has been handed this many pieces of news. */
    handed: (pieces) => vi.waitUntil(() => server.runtime.outbox.add.mock.calls.length >= pieces, 60_000),
    /** Stops time for the outbox while something happens, and until it has been handed this many pieces of news. */
    async atOnce(pieces, happen) {
      const add = vi.spyOn(server.runtime.outbox, 'add');
      let release;
      held = new Promise((resolve) => (release = resolve));
      try {
        await happen();
        await this.handed(pieces);
      } finally {
        add.mockRestore();
        release();
      }
      return this.messages();
    },
  };

  beforeAll(() => once(http.listen(0, '127.0.0.1'), 'listening'));
  beforeEach(() => {
    Object.assign(channel, { events: [], replies: [] });
    server.runtime.outbox.transport = {
      fetch(url, request) {
        const { pathname, search } = new URL(url);
        return fetch(`http://127.0.0.1:${http.address().port}${pathname}${search}`, request);
      },
      async pause(seconds) {
        channel.events.push(seconds);
        await held;
      },
    };
  });
  afterEach(() => server.runtime.outbox.settled());
  afterAll(() => http.close().closeAllConnections());
  return channel;
}
