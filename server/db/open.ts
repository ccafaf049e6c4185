import { PrismaClient } from './generated/client';
import { migrate } from './migrate';
import { SingleConnectionAdapter, sqliteConfig } from './sqlite';

export async function openDatabase(file: string): Promise<PrismaClient> {
  await migrate(file);
  return new PrismaClient({
    adapter: new SingleConnectionAdapter(sqliteConfig(file)),
    // The fuller formats quote a query's arguments, which may hold a key or a password hash.
    errorFormat: 'minimal',
    // On SQLite transactions take turns, so a burst of commands waits longer than Prisma's default allows.
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
}
