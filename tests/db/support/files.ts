import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { onTestFinished } from 'vitest';
import { removeClosed } from '@/server/db/remove';
import { sqliteConfig } from '@/server/db/sqlite/connect';

/** A path for a database, which lasts as long as the test. */
export function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-db-'));
  onTestFinished(() => removeClosed(folder));
  return join(folder, 'muster.db');
}

/** A connection of its own, as another process would have. It sees only what is committed. */
export function connectTo(file) {
  const client = createClient(sqliteConfig(file));
  onTestFinished(() => client.close());
  return client;
}

/** The first column of a query's rows. */
export const column = async (file, sql) => (await connectTo(file).execute(sql)).rows.map((row) => row[0]);
