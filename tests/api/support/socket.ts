import { randomUUID } from 'node:crypto';
import { EventEmitter, on, once } from 'node:events';
import { createServer } from 'node:http';
import { TRPCClientError } from '@trpc/client';
import { encode } from 'next-auth/jwt';
import { WebSocket } from 'ws';
import { signInCookies } from '@/server/auth/cookies';
import { routeUpgrades } from '@/server/http/upgrades';

/** One socket that speaks tRPC's protocol, and never reconnects. */
export class Socket {
  #lastId = 0;
  #replies = new EventEmitter().setMaxListeners(0);

  constructor(origin, headers = {}) {
    this.ws = new WebSocket(`${origin.replace('http', 'ws')}/api/trpc`, { headers });
    this.ws.on('error', () => undefined);
    this.ws.on('message', (data) => {
      if (String(data) === 'PING') return this.ws.send('PONG');
      const reply = JSON.parse(data);
      this.#replies.emit(String(reply.id), reply);
    });
    /** Resolves to the code and the reason that it closed with. */
    this.closed = new Promise((resolve) => this.ws.on('close', (code, why) => resolve([code, String(why)])));
    void this.closed.then(() => this.#replies.emit('close'));
    this.opened = Promise.race([new Promise((resolve) => this.ws.on('open', resolve)), this.closed]);
  }

  /** The data of each reply to a call. */
  async *replies(method, path, input) {
    await this.opened;
    const id = ++this.#lastId;
    if (this.ws.readyState === WebSocket.OPEN) {
      const replies = on(this.#replies, String(id), { close: ['close'] });
      this.ws.send(JSON.stringify({ id, method, params: { path, input } }));
      for await (const [reply] of replies) {
        if (reply.error) throw TRPCClientError.from(reply);
        if (reply.result.type === 'data') yield reply.result.data;
      }
    }
    throw new Error('The socket has closed');
  }

  /** The result, or the first event of a subscription. */
  async call(method, path, input = undefined) {
    for await (const data of this.replies(method, path, input)) return data;
  }

  /** Follows the live news. Each call of the result gives the next change after the opening catch-up. */
  async listen() {
    const changes = this.replies('subscription', 'live.changes');
    await changes.next();
    return async () => (await changes.next()).value;
  }
}

/** Serves the socket of a server in this process, on loopback. */
export async function serveSockets({ runtime }) {
  const http = createServer();
  const settings = { ...runtime.settings, trustProxy: true };
  const closeSockets = routeUpgrades(http, { ...runtime, settings }, new EventEmitter());
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${http.address().port}`;

  async function cookieOf({ id }) {
    const { sessionEpoch: epoch } = await runtime.db.user.findUnique({ where: { id } });
    const token = await encode({ token: { sub: id, epoch, sid: randomUUID() }, secret: runtime.authSecret });
    return `${signInCookies(runtime, {}).sessionToken.name}=${token}`;
  }

  return {
    origin,
    cookieOf,
    /** A socket with a session and an address of its own. With no user, it is signed out. */
    async open(user, headers = {}) {
      const cookie = user ? await cookieOf(user) : '';
      const socket = new Socket(origin, { cookie, 'x-forwarded-for': randomUUID(), ...headers });
      await socket.opened;
      return socket;
    },
    async close() {
      closeSockets();
      await once(http.close(), 'close');
    },
  };
}
