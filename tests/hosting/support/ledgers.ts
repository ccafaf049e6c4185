import assert from 'node:assert/strict';
import { commitmentTo } from '@/lib/dice/roll';
import { toFile } from '@/lib/engine/character/perform';
import { verify } from '@/lib/verifier';
import { auditLedger } from '@/lib/ledger/audit';
import { SYSTEMS } from '@/lib/systems';
import { loadCharacter } from '@/server/features/character/character-cache';

/** Throws unless every ledger is whole, verifies, and holds the key that it has committed to. Returns their entries, by id. */
export async function checkLedgers(db) {
  const ledgers = new Map();
  for (const ledger of await db.ledger.findMany({ include: { character: true, play: true } })) {
    const rows = await db.entry.findMany({ where: { ledgerId: ledger.id }, orderBy: { seq: 'asc' } });
    const entries = rows.map(({ json }) => JSON.parse(json));
    const committed = entries.findLast((entry) => 'commit' in entry);
    assert.equal(auditLedger(entries), undefined);
    assert.deepEqual(
      [entries.length, entries.at(-1).hash, committed.commit],
      [ledger.length, ledger.head, commitmentTo(ledger.secretKey)],
    );
    if (ledger.play) assert.equal(ledger.play.committedAt, committed.seq);
    if (ledger.character) {
      const file = { ...toFile(await loadCharacter(db, ledger), {}), ledger: entries };
      assert.equal(verify(file, SYSTEMS).result, 'verified');
    }
    ledgers.set(ledger.id, entries);
  }
  return ledgers;
}
