import pg from 'pg';
import type { Target } from './address';

/** The query in hand reports a broken connection too, and every failure ends the connection. */
export const newClient = (config: pg.ClientConfig): pg.Client =>
  new pg.Client(config).on('error', () => undefined);

/** Prisma names the schema in every query, whatever the role's own search path. Hand-written SQL does not. */
export const searchPath = ({ schema }: Target): string => `search_path = ${pg.escapeIdentifier(schema)}`;

/** Does work in one transaction, on a connection of its own. */
export async function withPostgresql<Result>(
  target: Target,
  work: (client: pg.Client) => Promise<Result>,
  mode = '',
): Promise<Result> {
  const client = newClient(target.config);
  await client.connect();
  try {
    await client.query(`BEGIN ${mode}; SET LOCAL ${searchPath(target)}`);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    await client.end();
  }
}
