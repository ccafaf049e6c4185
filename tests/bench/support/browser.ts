import { EventEmitter, on, once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { createTRPCClient, httpLink, TRPCClientError } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { WebSocket } from 'ws';
import { abridgedLink } from '@/app/_features/client/abridged-link';
import { newNonce } from '../../api/support/play';
import { cookieOf } from './stage';

/** Node's own `fetch` would add the same millisecond to both sides of a ratio, and so flatter it. */
async function leanFetch(url, { method, headers, body }) {
  const sent = request(url, { method, headers: { ...headers, 'accept-encoding': 'gzip' } }).end(body);
  const [response] = await once(sent, 'response');
  const bytes = await buffer(response);
  return { json: () => JSON.parse(response.headers['content-encoding'] ? gunzipSync(bytes) : bytes) };
}

/** A client that keeps each character that it is sent, as a page's cache does, and so is sent only what is new. */
function keepingClient(link) {
  const held = new Map();
  const keep =
    () =>
    ({ op, next }) =>
      observable((observer) =>
        next(op).subscribe({
          ...observer,
          next(envelope) {
            const { data } = envelope.result;
            const view = data?.character ?? data;
            if (view?.bookmark) held.set(view.id, view);
            observer.next(envelope);
          },
        }),
      );
  return { held, client: createTRPCClient({ links: [keep, abridgedLink((id) => held.get(id)), link] }) };
}

/** The client of a page that has no socket. */
export const httpClientOf = ({ origin }, cookie) =>
  keepingClient(httpLink({ url: `${origin}/api/trpc`, headers: { cookie }, fetch: leanFetch })).client;

/**
 * A signed-in page, whose socket follows the news. It compresses all that it sends, as Chromium does. tRPC's own link
 * waits for a timer before each call, which takes Node a millisecond and a browser none.
 */
export async function openPage({ origin }, userId) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/trpc`, {
    headers: { cookie: await cookieOf(userId) },
    perMessageDeflate: { threshold: 0 },
  });
  const waiting = new Map();
  socket.on('message', (data) => {
    if (String(data) === 'PING') return socket.send('PONG');
    const reply = JSON.parse(data);
    const observer = waiting.get(reply.id);
    if (reply.error) observer.error(TRPCClientError.from(reply));
    else observer.next(reply);
  });
  await once(socket, 'open');

  const { client, held } = keepingClient(
    () =>
      ({ op: { id, type, path, input } }) =>
        observable((observer) => {
          waiting.set(id, observer);
          socket.send(JSON.stringify({ id, method: type, params: { path, input } }));
          return () => waiting.delete(id);
        }),
  );
  const news = new EventEmitter();
  client.live.changes.subscribe(undefined, { onData: (change) => news.emit('change', change) });
  await once(news, 'change');
  return { client, held, changes: (signal) => on(news, 'change', { signal }) };
}

/** Reads a character, as its page does, and gives its roll button. */
export async function readyRoll(client, characterId) {
  const { turn, commitment } = await client.character.get.query({ characterId });
  const input = { characterId, step: turn.step, commitment, nonce: newNonce() };
  return async () => {
    const { character, stale } = await client.character.roll.mutate(input);
    if (stale || character.ledger.at(-1).nonce !== input.nonce) throw new Error(`No roll was made: ${stale}`);
    return character;
  };
}

/** Each call readies one bare mutation. It ends the account's sessions, so the next needs a new one. */
export function bareMutations(server, userId) {
  let epoch = 0;
  return async () => {
    const client = httpClientOf(server, await cookieOf(userId, epoch++));
    return () => client.account.signOutEverywhere.mutate();
  };
}
