import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { removeClosed } from '@/server/db/remove';

/** The rows of a query, on a connection of its own. */
export async function queryPostgresql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database, as settings, and how to be rid of it. It is the embedded one unless a cluster's address is given. */
export async function emptyDatabase(cluster = undefined) {
  const data = mkdtempSync(join(tmpdir(), 'muster-data-'));
  const marks = `${data}-marks`;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (cluster) await queryPostgresql(cluster, `CREATE DATABASE ${name}`);
  return {
    environment: {
      MUSTER_DATA: data,
      MUSTER_MARKS: marks,
      DATABASE_URL: cluster ? new URL(name, cluster).href : '',
    },
    async drop() {
      if (cluster) await queryPostgresql(cluster, `DROP DATABASE ${name} WITH (FORCE)`);
      for (const folder of [data, marks]) await removeClosed(folder);
    },
  };
}
