import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { Prisma } from '@/server/db/generated/client';
import { readSettings } from '@/server/settings';

/** The one place that says where a test's database is: an empty one, as settings, and how to be rid of it. */
function emptyDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-api-'));
  return { environment: { MUSTER_DATA: folder }, drop: () => rmSync(folder, { recursive: true }) };
}

/** A server without its HTTP: the real runtime and routers, on a migrated database of its own. */
class Server {
  async open() {
    this.database = emptyDatabase();
    await this.#start();
  }

  async #start(environment = {}) {
    const { boot } = await import('@/server/boot');
    this.router = (await import('@/server/routers')).appRouter;
    this.runtime = await boot(readSettings({ ...this.database.environment, ...environment }));
    // No test may reach Discord. One that wants an answer starts the mock in channel.ts.
    this.runtime.outbox.transport.fetch = () => Promise.reject(new Error('There is no mock of Discord'));
  }

  /** Loads the server's modules afresh, so that nothing survives in a cache. */
  async restart(environment) {
    await this.db.$disconnect();
    vi.resetModules();
    await this.#start(environment);
  }

  async close() {
    await this.db.$disconnect();
    this.database.drop();
  }

  get db() {
    return this.runtime.db;
  }

  /** The procedures as `user` calls them, or as someone signed out does for null. */
  caller(user, { address = 'test', signal } = {}) {
    return this.router.createCaller({ runtime: this.runtime, user, address }, { signal });
  }

  /** Every row of every table. */
  async snapshot() {
    const tables = {};
    for (const model of Object.values(Prisma.ModelName)) {
      const rows = await this.db[model.replace(/^./, (first) => first.toLowerCase())].findMany();
      tables[model] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  }

  /** What no response may hold: the keys of rolls not yet made, the password hashes and the auth secret. */
  async secrets() {
    const ledgers = await this.db.ledger.findMany();
    const users = await this.db.user.findMany({ where: { passwordHash: { not: null } } });
    return [
      ...ledgers.map(({ secretKey }) => secretKey),
      ...users.map(({ passwordHash }) => passwordHash.split('$').at(-1)),
      this.runtime.authSecret,
    ];
  }
}

/** One server for the tests of a file. */
export function testServer() {
  const server = new Server();
  beforeAll(() => server.open());
  afterAll(() => server.close());
  return server;
}
