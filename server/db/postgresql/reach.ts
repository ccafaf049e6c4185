import type pg from 'pg';
import type { Address, Target } from './address';
import { newClient } from './connect';

const NO_TLS = 'The server does not support SSL connections';

/** Nothing answered, so that another way of asking is no use. */
const isUnreachable = ({ code = '', message }: NodeJS.ErrnoException): boolean =>
  /^(ECONNREFUSED|ENOENT|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|E\w+UNREACH)$/.test(code) ||
  message === 'timeout expired';

async function firstToConnect(configs: pg.ClientConfig[]): Promise<[pg.Client, pg.ClientConfig]> {
  const reasons = new Set<string | undefined>();
  for (const config of configs) {
    const client = newClient(config);
    try {
      await client.connect();
      return [client, config];
    } catch (thrown) {
      void client.end();
      const error = thrown as NodeJS.ErrnoException;
      if (error.message !== NO_TLS || configs.length === 1) reasons.add(error.message || error.code);
      if (isUnreachable(error)) break;
    }
  }
  throw new Error([...reasons].join('; '));
}

async function backendOf(client: pg.Client, config: pg.ClientConfig): Promise<number | undefined> {
  // Some proxies keep a session for a client only once it has set something, as Muster's connections do.
  const setting = { text: 'SET application_name = muster', query_timeout: config.connectionTimeoutMillis };
  await client.query(setting).catch((error: Error) => {
    if (error.message !== 'Query read timeout') throw error;
    // A pooler that has no connection to give lets its client in, and then keeps it waiting.
    throw new Error(
      'its pooler has no connection to spare, or cannot reach it. Allow 12 for each Muster process',
    );
  });
  return (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
}

/** Locks, LISTEN and settings belong to a session, which a pooler in transaction mode hands from client to client. */
async function requireSessions(first: pg.Client, config: pg.ClientConfig): Promise<void> {
  const second = newClient(config);
  try {
    await second.connect();
    const backends = [];
    for (const client of [first, first, second, first]) backends.push(await backendOf(client, config));
    const [own, again, other, last] = backends;
    if (own === again && own === last && own !== other) return;
    throw new Error(
      'its pooler is in transaction or statement mode, which loses locks and live updates. Set pool_mode = session, or connect to PostgreSQL directly',
    );
  } finally {
    await second.end();
  }
}

/** Finds the first way to connect that the server takes, and checks that Muster can work through it. */
export async function reach({ config: common, schema, tls }: Address): Promise<Target> {
  const [client, config] = await firstToConnect(tls.map((ssl) => ({ ...common, ssl })));
  await requireSessions(client, config).finally(() => client.end());
  return { config, schema };
}
