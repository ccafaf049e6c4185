import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { createServer, type AddressInfo, type Socket } from 'node:net';

/** Replaces the forwarded headers with what is known to be true, so that the server can trust them. */
function vouch({ headers }: IncomingMessage, throughTunnel: boolean): void {
  const scheme = headers['x-forwarded-proto'] === 'http' ? 'http' : 'https';
  for (const name of Object.keys(headers)) if (name.startsWith('x-forwarded-')) delete headers[name];
  if (!throughTunnel) return;
  // Cloudflare sets these two itself. It passes on what a visitor says in the others.
  headers['x-forwarded-for'] = headers['cf-connecting-ip'];
  headers['x-forwarded-proto'] = scheme;
}

/** Gives the tunnel a loopback port of its own, which tells its requests from those of the local network. */
export async function openGate(server: Server): Promise<{ origin: string; close(): void }> {
  const tunnelled = new WeakSet<Socket>();
  const gate = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    tunnelled.add(socket);
    server.emit('connection', socket);
  });
  for (const event of ['request', 'upgrade'])
    server.prependListener(event, (request: IncomingMessage) =>
      vouch(request, tunnelled.has(request.socket)),
    );
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${(gate.address() as AddressInfo).port}`, close: () => gate.close() };
}
