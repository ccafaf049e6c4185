import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from './db/open';
import { transact, type Db } from './db/transact';
import type { Runtime } from './runtime';
import { Outbox } from './services/webhook/outbox';
import type { Settings } from './settings';

/** Kept in the database, so that sessions outlive a restart and every process on it agrees. */
async function storedAuthSecret(db: Db): Promise<string> {
  const id = 'auth-secret';
  const create = { id, value: randomBytes(32).toString('hex') };
  return (await transact(db, (tx) => tx.setting.upsert({ where: { id }, create, update: {} }))).value;
}

/** Opens the data folder, making and migrating it as needed. */
export async function boot(settings: Settings): Promise<Runtime> {
  mkdirSync(settings.data, { recursive: true, mode: 0o700 });
  const db = await openDatabase(join(settings.data, 'muster.db'));
  return {
    settings,
    db,
    authSecret: settings.authSecret ?? (await storedAuthSecret(db)),
    live: new EventEmitter().setMaxListeners(0),
    outbox: new Outbox(),
  };
}
