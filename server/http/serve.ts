import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import next from 'next';
import { Refusal } from '@/lib/refusal';
import { PATH_HEADER } from '../auth/destination';
import { bootToServe } from '../boot';
import { appRouter } from '../features';
import { captureConsole } from '../log';
import type { Runtime } from '../runtime';
import type { Settings } from '../settings';
import { ROOT } from '../setup/root.mjs';
import { CLIENT_HEADER, clientAddress } from '../addresses';
import { preferCompressed } from './compressed';
import { dropUnreadBody, rewriteBadUrl, withinPageRate } from './gate';
import { exposeRouter } from './page-caller';
import { answerProcedures, isForProcedures } from './procedures';
import { redirectToHttps } from './https-redirect';
import { logRequest } from './request-log';
import { CROSS_SITE, isCrossSite, secure } from './security';
import { routeUpgrades } from './upgrades';

const SHUTDOWN_DEADLINE_MS = 3_000;
const FLUSH_DEADLINE_MS = 2_000;

/** Longer than the minute for which proxies commonly keep a connection, or one may reuse it as we close it. */
const KEEP_ALIVE_MS = 75_000;

export interface Serving {
  server: Server;
  bound: AddressInfo;
  runtime: Runtime;
  stop(): Promise<void>;
}

async function listen(server: Server, { host, port }: Settings): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Refusal(`Port ${port} is in use. Choose another with --port.`);
    throw new Refusal(`Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`);
  }
  return server.address() as AddressInfo;
}

async function answer(server: Server, runtime: Runtime): Promise<Serving> {
  const { settings, log } = runtime;
  // Next would otherwise listen for every upgrade, and end those of ours. This server never listens.
  const nextUpgrades = createServer();
  const app = next({ dev: process.env.NODE_ENV === 'development', dir: ROOT, httpServer: nextUpgrades });
  await app.prepare();
  const handle = app.getRequestHandler();

  const streams = new Set<ServerResponse>();
  server.on('request', (request, response) => {
    logRequest(request, response, log);
    rewriteBadUrl(request);
    dropUnreadBody(request, response);
    secure(request, response, settings);
    if (redirectToHttps(request, response, settings)) return;
    if (isCrossSite(request, settings)) {
      response.writeHead(403, { 'content-type': 'text/plain' }).end(CROSS_SITE);
      return;
    }
    const address = (request.headers[CLIENT_HEADER] = clientAddress(request, settings.trustProxy));
    request.headers[PATH_HEADER] = request.url;
    if (request.headers.accept === 'text/event-stream') {
      streams.add(response.once('close', () => streams.delete(response)));
    }
    // A connection that was busy when the server began to stop would otherwise be kept open until the deadline.
    response.once('close', () => server.listening || server.closeIdleConnections());
    if (isForProcedures(request)) return void answerProcedures(runtime, request, response);
    preferCompressed(request, response);
    void withinPageRate(request.url ?? '', address, response).then((within) =>
      within ? handle(request, response) : undefined,
    );
  });
  exposeRouter(appRouter);
  const closeSockets = routeUpgrades(server, runtime, nextUpgrades);
  const bound = (runtime.bound = await listen(server, settings));
  captureConsole(log);

  async function stop(): Promise<void> {
    const closed = once(server.close(), 'close');
    closeSockets();
    // Cut, not ended: a browser reconnects to a broken stream, but takes an ended one as final.
    for (const stream of streams) stream.destroy();
    setTimeout(() => server.closeAllConnections(), SHUTDOWN_DEADLINE_MS).unref();
    // Closing waits on the database, which may be what has gone wrong. Nothing acknowledged is at stake.
    setTimeout(() => process.exit(), 2 * SHUTDOWN_DEADLINE_MS).unref();
    await closed;
    await runtime.outbox.flush(FLUSH_DEADLINE_MS);
    await runtime.close();
  }
  return { server, bound, runtime, stop };
}

/** Our own server around Next's handler: it knows the client's address and its own, and serves the procedures. */
export async function serve(settings: Settings): Promise<Serving> {
  // With this and no NEXTAUTH_URL, sign-in works under whatever name the server is reached by.
  Object.assign(process.env, { AUTH_TRUST_HOST: '1', NEXT_TELEMETRY_DISABLED: '1' });
  const runtime = await bootToServe(settings);
  try {
    return await answer(createServer({ keepAliveTimeout: KEEP_ALIVE_MS }), runtime);
  } catch (error) {
    await runtime.close();
    throw error;
  }
}
