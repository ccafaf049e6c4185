import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { createTRPCClient, httpBatchLink, httpLink } from '@trpc/client';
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

/** A page's client. One that is `batched` sends the calls of one moment together, but waits a tick to gather them. */
export function clientOf({ origin }, cookie, { batched = false } = {}) {
  const options = { url: `${origin}/api/trpc`, headers: { cookie }, fetch: leanFetch };
  return createTRPCClient({ links: [abridgedLink(), (batched ? httpBatchLink : httpLink)(options)] });
}

/** Opens a character's page, and gives its roll button. */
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
    const client = clientOf(server, await cookieOf(userId, epoch++));
    return () => client.account.signOutEverywhere.mutate();
  };
}
