import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Refusal } from '@/lib/refusal';
import { SYSTEMS } from '@/lib/systems';
import { clearCaches } from './caches';
import type { Audience } from './db/store';
import { storeFor } from './db/store-for';
import { transact, type Db } from './db/transact';
import { startPrinter } from './exports/printer';
import { createLog } from './log';
import { setRuntime, type Runtime } from './runtime';
import { upgradeCampaigns } from './features/rules/campaign-upgrade';
import { announceToAll, deliver } from './live/news';
import { startPresence } from './live/presence';
import type { Presence } from './presence';
import { rekeyLedgers } from './db/ledgers';
import { dropRecoveryCodes } from './features/account/recovery';
import { Outbox } from './discord/outbox';
import type { Settings } from './settings';

/** Made once and kept in the database, so that it outlives a restart and every process on it agrees. */
async function storedRandom(db: Db, id: string, bytes: number): Promise<string> {
  const create = { id, value: randomBytes(bytes).toString('hex') };
  return (await transact(db, (tx) => tx.setting.upsert({ where: { id }, create, update: {} }))).value;
}

/** A driver's own words say best what is wrong with a path, a password or a disk. */
export const cannot =
  (doing: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw error instanceof Refusal ? error : new Refusal(`Cannot ${doing}: ${error.message || error.code}.`);
  };

/** Opens the database, making and migrating it as needed. */
export async function boot(settings: Settings, { serving = false } = {}): Promise<Runtime> {
  const log = createLog(settings.logLevel);
  const live = new EventEmitter().setMaxListeners(0);
  const store = await storeFor(settings);
  async function rekey(db: Db): Promise<void> {
    await dropRecoveryCodes(db);
    const ledgers = await rekeyLedgers(db);
    if (ledgers > 0)
      log.warn({ ledgers }, 'This database is a copy, so every ledger has been given a new key.');
  }
  // News may come while the database is still being opened.
  let presence: Presence | undefined = undefined;
  const audience: Audience = {
    hear: async (db, news) =>
      news.scope === 'presence' ? presence?.hear(news) : deliver({ db, live, log }, news),
    missed: () => announceToAll(live),
  };
  const { newLimiter, ...connection } = await store
    .open(audience, log, serving ? rekey : undefined)
    .catch(cannot(`open ${store.name}`));
  await upgradeCampaigns(connection.db, SYSTEMS);
  presence = startPresence({ db: connection.db, live, log });
  const limiters = new Map<string, ReturnType<Runtime['limiter']>>();
  const runtime: Runtime = {
    ...connection,
    settings,
    store,
    log,
    live,
    presence,
    outbox: new Outbox(),
    print: startPrinter(log),
    authSecret: settings.authSecret ?? (await storedRandom(connection.db, 'auth-secret', 32)),
    databaseId: await storedRandom(connection.db, 'database-id', 4),
    limiter(rate) {
      const limiter = limiters.get(rate.keyPrefix) ?? newLimiter(rate);
      limiters.set(rate.keyPrefix, limiter);
      return limiter;
    },
    async close() {
      await runtime.presence.close();
      await connection.close();
      clearCaches();
    },
  };
  setRuntime(runtime);
  return runtime;
}

/** For a process that will roll dice: it keeps restores out, and gives a copy of a database new keys. */
export const bootToServe = (settings: Settings): Promise<Runtime> => boot(settings, { serving: true });

/** For a command that uses the database and then ends. */
export async function withRuntime<Result>(
  settings: Settings,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const runtime = await boot(settings);
  try {
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
