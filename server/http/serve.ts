import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import next from 'next';
import { Refusal } from '@/lib/refusal';
import { boot } from '../boot';
import { setRuntime } from '../runtime';
import type { Settings } from '../settings';
import { ROOT } from '../setup/root.mjs';
import { CLIENT_HEADER, clientAddress } from './addresses';

const SHUTDOWN_DEADLINE_MS = 3_000;

export interface Serving {
  bound: AddressInfo;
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

/** Our own server around Next's handler: it knows the client's address and its own, and can end live streams. */
export async function serve(settings: Settings): Promise<Serving> {
  // With this and no NEXTAUTH_URL, sign-in works under whatever name the server is reached by.
  Object.assign(process.env, { AUTH_TRUST_HOST: '1', NEXT_TELEMETRY_DISABLED: '1' });
  const runtime = await boot(settings);
  setRuntime(runtime);
  const app = next({ dev: false, dir: ROOT });
  await app.prepare();
  const handle = app.getRequestHandler();

  const streams = new Set<ServerResponse>();
  const server = createServer((request, response) => {
    request.headers[CLIENT_HEADER] = clientAddress(request, settings.trustProxy);
    if (request.headers.accept === 'text/event-stream') {
      streams.add(response.once('close', () => streams.delete(response)));
    }
    void handle(request, response);
  });
  const bound = await listen(server, settings);
  runtime.bound = bound;

  async function stop(): Promise<void> {
    const closed = once(server.close(), 'close');
    // Cut, not ended: a browser reconnects to a broken stream, but takes an ended one as final.
    for (const stream of streams) stream.destroy();
    setTimeout(() => server.closeAllConnections(), SHUTDOWN_DEADLINE_MS).unref();
    await closed;
    await runtime.db.$disconnect();
  }
  return { bound, stop };
}
