import { auditLedger } from '@/lib/ledger/audit';
import { Refusal } from '@/lib/refusal';
import type { Db } from '../../db/transact';
import { readCharacter } from '../character/stored-character';

/** One version of a character: its id, and the last entry of a file or a printed sheet. */
export interface Version {
  characterId: string;
  seq: number;
  hash: string;
}

export type VersionStatus = 'approved' | 'unapproved' | 'superseded' | 'unknown';

/** Anyone may ask, so a wrong hash gets the same answer as an unknown character. */
export async function versionStatusOf(db: Db, { characterId, seq, hash }: Version): Promise<VersionStatus> {
  const where = {
    ledgerId: characterId,
    seq,
    json: { contains: hash },
    ledger: { character: { isNot: null } },
  };
  if ((await db.entry.count({ where })) === 0) return 'unknown';
  try {
    const { character } = await readCharacter(db, characterId, { check: true });
    const { entries, status, opening, changedAt } = character;
    // The entries that it was brought in with are not this server's to vouch for.
    if (seq < opening.seq || entries[seq]?.hash !== hash || auditLedger(entries)) return 'unknown';
    if (changedAt > seq) return 'superseded';
    return status === 'approved' ? 'approved' : 'unapproved';
  } catch (error) {
    // No version is confirmed from a ledger that fails its check.
    if (error instanceof Refusal) return 'unknown';
    throw error;
  }
}
