import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { Refusal } from '@/lib/refusal';
import { bootToServe } from '@/server/boot';
import { readSettings } from '@/server/settings';
import { errorOf } from '../../api/support/checks';
import { Server } from '../../api/support/server';
import { newFolder } from '../../cli/support/muster';
import { emptyDatabase } from './databases';

/** The address of an empty database that lasts as long as the test. */
export async function newUrl() {
  const { environment, drop } = await emptyDatabase(inject('cluster'));
  onTestFinished(drop);
  return environment.DATABASE_URL;
}

export const settingsFor = (url) => readSettings({ DATABASE_URL: url, MUSTER_DATA: newFolder() });

export const newBackupPath = () => join(newFolder(), 'a.backup');

/** A server at an address, which the test may close before it ends. */
export async function serverAt(url) {
  const server = new Server();
  server.runtime = await bootToServe(settingsFor(url));
  let closed;
  server.close = () => (closed ??= server.runtime.close());
  onTestFinished(server.close);
  return server;
}

/** Why Muster will not start at an address. The command line prints a refusal as it is, with no stack. */
export async function refusalAt(url) {
  const error = await errorOf((async () => serverAt(url))());
  expect(error).toBeInstanceOf(Refusal);
  return error.message;
}
