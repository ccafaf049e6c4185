import { commitmentTo } from '@/lib/dice/roll';
import { link } from '@/lib/ledger/chain';
import { HOST } from '@/lib/ledger/entries';
import { transact, type Db } from '@/server/db/transact';
import { entryRows, newKey } from './ledgers';

const BATCH = 500;

/** Gives every ledger a new key, since a copy holds keys that may have been revealed after it was taken. Resolves to how many. */
export async function rekeyLedgers(db: Db): Promise<number> {
  const stamp = { at: new Date().toISOString(), by: HOST };
  for (let after: string | undefined = ''; after !== undefined;) {
    const where: { id: { gt: string } } = { id: { gt: after } };
    after = await transact(db, async (tx) => {
      const ledgers = await tx.ledger.findMany({ where, orderBy: { id: 'asc' }, take: BATCH });
      for (const { id, length, head } of ledgers) {
        const secretKey = newKey();
        const body = { kind: 'rekey', commit: commitmentTo(secretKey) } as const;
        const entry = link({ seq: length - 1, hash: head }, body, stamp);
        await tx.entry.createMany({ data: entryRows(id, [entry]) });
        await tx.ledger.updateMany({
          where: { id },
          data: { secretKey, length: length + 1, head: entry.hash },
        });
        await tx.playLedger.updateMany({ where: { id }, data: { committedAt: entry.seq } });
      }
      return ledgers.at(-1)?.id;
    });
  }
  return db.ledger.count();
}
