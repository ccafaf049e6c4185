import pg from 'pg';

export const connectionConfig = (url: string): pg.ClientConfig => ({
  connectionString: url,
  fallback_application_name: 'muster',
  connectionTimeoutMillis: 15_000,
  // Without this, a connection to a machine that has gone silent is held for hours.
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

/** Does work in one transaction, on a connection of its own. */
export async function withPostgresql<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
  mode = '',
): Promise<Result> {
  // The query in hand reports a broken connection too.
  const client = new pg.Client(connectionConfig(url)).on('error', () => undefined);
  await client.connect();
  try {
    // Prisma names this schema in every query, whatever the role's own search path.
    await client.query(`BEGIN ${mode}; SET LOCAL search_path = public`);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    await client.end();
  }
}
