import { MIGRATION_TABLE, pendingAfter, type Migration } from '../migrations';
import { firstColumn, withSqlite, type Sql } from './connect';

export async function appliedMigrations(client: Sql): Promise<string[]> {
  const tables = await firstColumn(client, 'SELECT name FROM sqlite_schema');
  return tables.includes('_Migration') ? firstColumn(client, 'SELECT "name" FROM "_Migration"') : [];
}

/** Brings the database up to date, wholly or not at all. */
export const migrateSqlite = (file: string, migrations: readonly Migration[]): Promise<void> =>
  withSqlite(file, async (client) => {
    // Prisma's migrations rebuild tables, and dropping one would cascade. Inside a transaction this has no effect.
    await client.execute('PRAGMA foreign_keys=OFF');
    const transaction = await client.transaction('write');
    try {
      await transaction.execute(MIGRATION_TABLE);
      const pending = pendingAfter(await appliedMigrations(transaction), migrations);
      for (const { name, sql } of pending) {
        await transaction.executeMultiple(sql);
        await transaction.execute({ sql: 'INSERT INTO "_Migration" VALUES (?)', args: [name] });
      }
      if (pending.length > 0 && (await firstColumn(transaction, 'PRAGMA foreign_key_check')).length > 0) {
        throw new Error('A migration would leave rows without their parents, so none was applied');
      }
      await transaction.commit();
    } finally {
      transaction.close();
    }
  });
