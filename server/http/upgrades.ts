import type { EventEmitter } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Runtime } from '../runtime';
import { PROCEDURES_PATH } from './procedures';
import { Sockets } from './sockets';

/** Next leaves an upgrade hanging if it has no use for it. Taking one clears this timeout. */
const UNCLAIMED_MS = 5_000;

/** Serves the procedures' socket, and emits other upgrades on `others`. The result closes them all. */
export function routeUpgrades(server: Server, runtime: Runtime, others: EventEmitter): () => void {
  const sockets = new Sockets(runtime);
  const passedOn = new Set<Socket>();
  server.on('upgrade', (request: IncomingMessage, connection: Socket, head: Buffer) => {
    if (request.url === PROCEDURES_PATH) return void sockets.accept(request, connection, head);
    const destroy = (): void => void connection.destroy();
    passedOn.add(connection.once('close', () => passedOn.delete(connection)));
    connection.on('error', destroy).setTimeout(UNCLAIMED_MS, destroy);
    if (!others.emit('upgrade', request, connection, head)) destroy();
  });
  return () => {
    sockets.close();
    for (const connection of passedOn) connection.destroy();
  };
}
