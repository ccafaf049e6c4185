import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { quickHash } from '../../api/support/quick-hash';
import { PASSWORD } from './people';

/** The rows of a statement on a running server's database. */
export async function execute(server, sql, ...args) {
  const db = createClient({ url: pathToFileURL(join(server.data, 'muster.db')).href });
  try {
    await db.execute('PRAGMA busy_timeout = 30000');
    return (await db.execute({ sql, args })).rows;
  } finally {
    db.close();
  }
}

/** Makes an account without the cost of signing up, and returns its login. */
export async function addAccount(server, name) {
  const login = randomUUID();
  const sql = 'INSERT INTO User (id, name, login, passwordHash, createdAt) VALUES (?, ?, ?, ?, ?)';
  const createdAt = new Date().toISOString().replace('Z', '+00:00');
  await execute(server, sql, randomUUID(), name, login, quickHash(PASSWORD), createdAt);
  return login;
}
