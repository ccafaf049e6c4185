import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { getWSConnectionHandler } from '@trpc/server/adapters/ws';
import { WebSocketServer, type Server, type ServerOptions } from 'ws';
import { LIMITS } from '@/lib/limits';
import { SESSION_SECONDS, sessionUser } from '../access/sessions';
import type { CookieSession } from '../auth/read-session';
import { appRouter } from '../features';
import type { Runtime } from '../runtime';
import { THROTTLES } from '../throttle';
import { CLOSE_CODES, GuardedSocket } from './guarded-socket';
import { contextOf, logFault, type RequestContext } from './procedures';
import { logSocketCall } from './request-log';
import { CROSS_SITE, isFromAnotherSite } from './security';

const DAY_MS = 24 * 60 * 60 * 1000;

const OPTIONS: ServerOptions<typeof GuardedSocket> & { closeTimeout: number } = {
  noServer: true,
  WebSocket: GuardedSocket,
  maxPayload: LIMITS.requestBytes,
  // One message of a socket to each turn of the event loop, so that a burst holds nobody else up.
  allowSynchronousEvents: false,
  closeTimeout: 1_000,
  // Whole characters and packs are worth compressing. A threshold counts only without context takeover.
  perMessageDeflate: { threshold: 16 * 1024, serverNoContextTakeover: true, clientNoContextTakeover: true },
};

/** Well within the minute after which proxies commonly cut a quiet connection. */
const KEEP_ALIVE = { enabled: true, pingMs: 25_000, pongWaitMs: 20_000 };

const TOO_MANY = `An account has at most ${LIMITS.sockets} sockets at a time. Close Muster somewhere else.`;
const UNREAD = `More than ${LIMITS.unsentBytes / 2 ** 20} MB of replies were waiting to be read.`;
const STOPPING = 'The server is stopping.';

/** A socket never outlives the cookie that opened it. The next one is opened with the renewed cookie. */
const lifetimeOf = (session?: CookieSession): number =>
  Math.min(DAY_MS, SESSION_SECONDS * 1000 - (session?.ageMs ?? 0));

function closeSlowestReader(sockets: ReadonlySet<GuardedSocket>): void {
  const open = [...sockets]
    .filter(({ isOpen }) => isOpen)
    .sort((a, b) => b.bufferedAmount - a.bufferedAmount);
  const unsent = open.reduce((sum, { bufferedAmount }) => sum + bufferedAmount, 0);
  if (unsent > LIMITS.unsentBytes) open[0]?.close(CLOSE_CODES.refused, UNREAD);
}

/** Serves the procedures over WebSockets. */
export class Sockets {
  #server: Server<typeof GuardedSocket> = new WebSocketServer(OPTIONS);
  /** By account, or by address for those who are signed out. */
  #byOwner = new Map<string, Set<GuardedSocket>>();

  constructor(private readonly runtime: Runtime) {}

  /** Answers a request to upgrade. It never fails. */
  async accept(request: IncomingMessage, connection: Duplex, head: Buffer): Promise<void> {
    // Node takes its own listener off, and a reset with no listener would end the process.
    connection.on('error', () => connection.destroy());
    try {
      const context = await contextOf(this.runtime, request);
      const refusal = await this.#refusalOf(request, context);
      const { session, address } = context;
      const stands = !refusal && session && (await sessionUser(this.runtime.db, session));
      // With the epoch, sockets of ended sessions cannot use up the places of those begun since.
      const owner = stands ? `${session.userId} ${session.epoch}` : address;
      // With compression, a stranger could have the server parse a thousand times what they send.
      if (!stands) delete request.headers['sec-websocket-extensions'];
      this.#server.handleUpgrade(request, connection, head, (socket) => {
        socket.on('error', () => undefined);
        const full = (this.#byOwner.get(owner)?.size ?? 0) >= LIMITS.sockets;
        if (refusal || full) socket.close(CLOSE_CODES.refused, refusal ?? TOO_MANY);
        else this.#serve(socket, request, context, owner);
      });
    } catch (err) {
      this.runtime.log.debug({ err }, 'Could not open a socket.');
      connection.destroy();
    }
  }

  /** Takes no more sockets, and closes each once it has its replies. */
  close(): void {
    this.#server.close();
    for (const socket of this.#server.clients) socket.closeAfterReplies(CLOSE_CODES.goingAway, STOPPING);
  }

  async #refusalOf(request: IncomingMessage, { address }: RequestContext): Promise<string | undefined> {
    // Any site's page may open a socket, and the browser may send the cookies with it.
    if (isFromAnotherSite(request, this.runtime.settings)) return CROSS_SITE;
    return THROTTLES.sockets.take(address).then(
      () => undefined,
      (error: Error) => error.message,
    );
  }

  #serve(socket: GuardedSocket, request: IncomingMessage, context: RequestContext, owner: string): void {
    const { runtime } = this;
    const owned = this.#byOwner.get(owner) ?? new Set();
    this.#byOwner.set(owner, owned.add(socket));
    const expiry = setTimeout(
      () => socket.closeAfterReplies(CLOSE_CODES.normal, 'This socket has expired. Open another.'),
      lifetimeOf(context.session),
    );
    socket.once('close', () => {
      clearTimeout(expiry);
      owned.delete(socket);
      if (owned.size === 0) this.#byOwner.delete(owner);
    });

    getWSConnectionHandler({
      wss: this.#server,
      router: appRouter,
      keepAlive: KEEP_ALIVE,
      createContext: () => context,
      experimental_encoder: socket.guard((answered) => {
        if (answered) logSocketCall(answered, runtime.log);
        if (socket.bufferedAmount > 0) closeSlowestReader(owned);
      }),
      onError({ error, path }) {
        // An error with no path is the connection's, and no fault of the server's.
        if (path) logFault(runtime, error, path);
        if (error.code === 'UNAUTHORIZED' && context.session)
          socket.closeAfterReplies(CLOSE_CODES.refused, 'You are signed out.');
      },
    })(socket, request);
  }
}
