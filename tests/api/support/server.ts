import { afterAll, beforeAll, inject } from 'vitest';
import { boot } from '@/server/boot';
import { Prisma } from '@/server/db/generated/client';
import { appRouter } from '@/server/features';
import { readSettings } from '@/server/settings';
import { emptyDatabase } from '../../db/support/databases';

/** A server without its HTTP: the real runtime and routers, on a migrated database of its own. */
export class Server {
  router = appRouter;

  /** By default the database is an empty one, of the kind that this run of the tests is on. */
  async open(database = undefined) {
    this.database = database ?? (await emptyDatabase(inject('cluster')));
    await this.#start();
    return this;
  }

  async #start(environment = {}) {
    this.runtime = await boot(readSettings({ ...this.database.environment, ...environment }));
    // No test may reach Discord. One that wants an answer starts the mock in channel.ts.
    this.runtime.outbox.transport.fetch = () => Promise.reject(new Error('There is no mock of Discord'));
  }

  /** Nothing survives in a cache. */
  async restart(environment) {
    await this.runtime.close();
    await this.#start(environment);
  }

  async close() {
    await this.runtime.close();
    await this.database.drop();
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

  /** The same rows as `snapshot`, as text, in one query. */
  async contents() {
    const selects = Object.values(Prisma.ModelName).map((model) => {
      const columns = Object.values(Prisma[`${model}ScalarFieldEnum`]).map((name) => `"${name}"`);
      const list = this.db.dialect === 'sqlite' ? 'json_array' : 'json_build_array';
      const table = model === 'Portrait' ? 'Picture' : model;
      return `SELECT '${model}' || CAST(${list}(${columns}) AS TEXT) AS row FROM "${table}"`;
    });
    return (await this.db.$queryRawUnsafe(selects.join(' UNION ALL '))).map(({ row }) => row).sort();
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
  beforeAll(async () => void (await server.open()));
  afterAll(() => server.close());
  return server;
}
