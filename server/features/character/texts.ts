import type { Texts } from '@/lib/ledger/file';
import type { Queries } from '../../db/transact';

export const textsOf = (rows: readonly { id: string; value: string }[]): Texts =>
  Object.fromEntries(rows.map(({ id, value }) => [id, value]));

export async function storeTexts(tx: Queries, ledgerId: string, texts: Partial<Texts>): Promise<void> {
  for (const [id, value] of Object.entries(texts)) {
    if (value === undefined) continue;
    const where = { ledgerId_id: { ledgerId, id } };
    await tx.text.upsert({ where, create: { ledgerId, id, value }, update: { value } });
  }
}
