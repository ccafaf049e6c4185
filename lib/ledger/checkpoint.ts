import { commitmentTo } from '@/lib/dice/roll';
import type { AnyEntry } from './play-entries';

/** What a browser remembers of a ledger, so that it need not take the server's word for the past. */
export interface Checkpoint {
  /** The newest entry that it has seen. */
  head?: { seq: number; hash: string };
  /** The nonce that it sent under a commitment whose key it has not yet seen. */
  pending?: { commitment: string; nonce: string };
  /** Stays until the person dismisses it. */
  warning?: string;
}

export const WARNINGS = {
  rewritten:
    'This ledger no longer holds an entry that this browser saw earlier. Its history has been changed.',
  replaced:
    'The server replaced the key that it had committed to while your roll was waiting. It may have seen the result first.',
  foreignNonce:
    'A roll was made without the random number that this browser sent for it. That is expected only if you also rolled on another device.',
} as const;

/**
 * The nonce to roll with: the pending one if it was sent under this commitment, and never otherwise.
 * Call it on a witness that has observed the ledger which the commitment comes from.
 */
export function withNonce(
  checkpoint: Checkpoint,
  commitment: string,
  fresh: string,
): Checkpoint & Required<Pick<Checkpoint, 'pending'>> {
  const { pending } = checkpoint;
  if (pending?.commitment === commitment) return { ...checkpoint, pending };
  // `observe` clears a nonce whose key was revealed, so one that is still here never got its roll.
  return {
    ...checkpoint,
    ...(pending && { warning: WARNINGS.replaced }),
    pending: { commitment, nonce: fresh },
  };
}

function settleNonce(checkpoint: Checkpoint, entries: readonly AnyEntry[]): Checkpoint {
  const { pending, ...settled } = checkpoint;
  if (!pending || entries.findLast((entry) => 'commit' in entry)?.commit === pending.commitment)
    return checkpoint;
  const roll = entries.findLast(
    (entry) => entry.kind === 'roll' && commitmentTo(entry.key) === pending.commitment,
  );
  // The end of a ledger may begin after the roll, when many have been made since on another device.
  const unseen = (entries[0]?.seq ?? 0) > (checkpoint.head?.seq ?? 0) + 1;
  if (roll?.kind !== 'roll') return unseen ? settled : { ...settled, warning: WARNINGS.replaced };
  return roll.nonce === pending.nonce ? settled : { ...settled, warning: WARNINGS.foreignNonce };
}

/**
 * Takes in the ledger, or the end of it, as the server now shows it. `askedAfter` is the hash of an entry that had
 * been seen before these were asked for, and so cannot be newer than they are.
 */
export function observe(
  checkpoint: Checkpoint,
  entries: readonly AnyEntry[],
  askedAfter?: string,
): Checkpoint {
  const last = entries.at(-1);
  const { head, pending } = checkpoint;
  // A shorter ledger may be a slow response, or another tab's older copy, unless it holds the awaited roll.
  const holdsOurRoll = entries.some((entry) => entry.kind === 'roll' && entry.nonce === pending?.nonce);
  if (!last || (head && last.seq < head.seq && !holdsOurRoll && askedAfter !== head.hash)) return checkpoint;
  const next = { ...settleNonce(checkpoint, entries), head: { seq: last.seq, hash: last.hash } };
  const place = (head?.seq ?? -1) - (entries[0]?.seq ?? 0);
  return place >= 0 && entries[place]?.hash !== head?.hash ? { ...next, warning: WARNINGS.rewritten } : next;
}

/** Whether these entries are only an earlier state of those held. Replies can cross, and such a one is dropped. */
export function isOlderCopy(entries: readonly AnyEntry[], held: readonly AnyEntry[]): boolean {
  const last = entries.at(-1);
  if (!last || last.seq >= (held.at(-1)?.seq ?? 0)) return false;
  const same = held.find(({ seq }) => seq === last.seq);
  return same ? same.hash === last.hash : last.kind !== 'rekey';
}
