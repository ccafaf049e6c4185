import type { IncomingMessage, ServerResponse } from 'node:http';
import type { TRPCError } from '@trpc/server';
import { nodeHTTPRequestHandler } from '@trpc/server/adapters/node-http';
import compression from 'compression';
import { LIMITS } from '@/lib/limits';
import { readSession, type CookieSession } from '../auth/read-session';
import { appRouter } from '../features';
import type { Runtime } from '../runtime';
import type { Context } from '../trpc/procedures';
import { clientAddress } from '../addresses';

/** Requests go to a procedure's name below this path, and a socket is opened on the path itself. */
export const PROCEDURES_PATH = '/api/trpc';

export const isForProcedures = ({ url = '' }: IncomingMessage): boolean =>
  url === PROCEDURES_PATH || url.startsWith(`${PROCEDURES_PATH}/`);

export interface RequestContext extends Context {
  session?: CookieSession;
}

export const contextOf = async (runtime: Runtime, request: IncomingMessage): Promise<RequestContext> => ({
  runtime,
  session: await readSession(runtime, request.headers),
  address: clientAddress(request, runtime.settings.trustProxy),
});

export function logFault({ log }: Runtime, error: TRPCError, procedure: string | undefined): void {
  if (error.code === 'INTERNAL_SERVER_ERROR')
    log.error({ err: error.cause ?? error, procedure }, 'A procedure failed.');
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

// It is typed for Express, and uses only what Node gives.
const compress = compression() as unknown as Middleware;

/** Answers outside Next, which would load its own copy of the routers, with other caches and counts than the socket's. */
export async function answerProcedures(
  runtime: Runtime,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [path = ''] = (request.url ?? '').split('?');
  if (path === PROCEDURES_PATH) {
    response.writeHead(426, { 'content-type': 'text/plain', upgrade: 'websocket' });
    response.end('This address takes a WebSocket. A proxy in front must pass the Upgrade header on.');
    return;
  }
  // A form on another site can post text or form data with the user's cookies, but not JSON.
  if (request.method === 'POST' && !request.headers['content-type']?.startsWith('application/json')) {
    response.writeHead(415, { 'content-type': 'text/plain' }).end('Send commands as application/json.');
    return;
  }
  await nodeHTTPRequestHandler({
    req: request,
    res: response,
    path: path.slice(PROCEDURES_PATH.length + 1),
    router: appRouter,
    middleware: compress,
    maxBodySize: LIMITS.requestBytes,
    maxBatchSize: LIMITS.batch,
    createContext: () => contextOf(runtime, request),
    responseMeta: ({ type }) => (type === 'subscription' ? {} : { headers: { 'cache-control': 'no-store' } }),
    onError: ({ error, path: procedure }) => logFault(runtime, error, procedure),
  });
}
