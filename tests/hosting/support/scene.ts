import { inject, onTestFinished, vi } from 'vitest';
import { boot, bootToServe } from '@/server/boot';
import { readSettings } from '@/server/settings';
import { Server } from '../../api/support/server';
import { muster } from '../../cli/support/muster';
import { emptyDatabase } from '../../db/support/databases';
import { Muster } from './process';

/** The settings of an empty database that lasts as long as the test. Null asks for the embedded one. */
export async function newDatabase(cluster = inject('cluster')) {
  const { environment, drop } = await emptyDatabase(cluster);
  onTestFinished(drop);
  return environment;
}

/** A server process that lasts as long as the test. */
export function started(settings) {
  const server = new Muster(settings);
  onTestFinished(() => server.stop('SIGKILL'));
  return server.start();
}

/** A server in this process, that lasts as long as the test. */
export async function opened(environment) {
  const server = await new Server().open({ environment, drop() {} });
  onTestFinished(() => server.close());
  return server;
}

/** Closes a server in this process for the work, and opens it again: as `muster start` would, if it is `serving`. */
export async function whileStopped(server, work, { serving = false } = {}) {
  await server.runtime.close();
  try {
    return await work();
  } finally {
    // Its callers hold on to the runtime.
    const settings = readSettings(server.database.environment);
    Object.assign(server.runtime, await (serving ? bootToServe : boot)(settings));
  }
}

/** The same as `opened`, but it locks its database and checks its keys, as `muster start` does. */
export async function serving(environment) {
  const server = await opened(environment);
  await whileStopped(server, () => undefined, { serving: true });
  return server;
}

/** Runs a command on a database. */
export async function musterOn(environment, ...args) {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  try {
    return await muster(...args);
  } finally {
    vi.unstubAllEnvs();
  }
}
