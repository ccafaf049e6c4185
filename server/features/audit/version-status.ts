import { auditLedger } from '@/lib/ledger/audit';
import type { Entry } from '@/lib/ledger/entries';
import { Refusal } from '@/lib/refusal';
import type { Db } from '../../db/transact';
import { readAfresh } from './stored';

/** One version of a character: its id, and the last entry of a file or a printed sheet. */
export interface Version {
  characterId: string;
  seq: number;
  hash: string;
}

export type VersionStatus = 'approved' | 'unapproved' | 'superseded' | 'unknown';

/** These leave the sheet as it was. An entry of any other kind supersedes the versions before it. */
const LEAVE_THE_SHEET: ReadonlySet<Entry['kind']> = new Set([
  'approve-roll',
  'request',
  'decline',
  'submit',
  'return',
  'approve',
  'approve-on-trust',
  'withdraw-approval',
  'abandon',
  'retire',
  'reinstate',
  'hand-over',
  'rekey',
]);

/** Anyone may ask, so without the hash the answer is the word for no such character. */
export async function versionStatusOf(db: Db, { characterId, seq, hash }: Version): Promise<VersionStatus> {
  const where = {
    ledgerId: characterId,
    seq,
    json: { contains: hash },
    ledger: { character: { isNot: null } },
  };
  if ((await db.entry.count({ where })) === 0) return 'unknown';
  try {
    const { entries, status } = (await readAfresh(db, characterId)).character;
    if (entries[seq]?.hash !== hash || auditLedger(entries)) return 'unknown';
    if (entries.slice(seq + 1).some(({ kind }) => !LEAVE_THE_SHEET.has(kind))) return 'superseded';
    return status === 'approved' ? 'approved' : 'unapproved';
  } catch (error) {
    // The server vouches for nothing in a ledger that fails its check.
    if (error instanceof Refusal) return 'unknown';
    throw error;
  }
}
