import { commitmentTo } from '@/lib/dice/roll';
import type { AnyEntry } from './play-entries';

/** What a browser stores about a ledger, so that it can notice if the server rewrites the history. */
export interface Checkpoint {
  /** The newest entry that the browser has seen, and the commitment that was in force at it. */
  head?: { seq: number; hash: string; commitment?: string };
  /** A nonce that was sent, and the commitment that it was sent under, until that commitment's key is revealed. */
  pending?: { commitment: string; nonce: string };
  /** The last nonce that a stale tab sent, under a commitment that was spent already. No honest roll has it. */
  late?: string;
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

const commitmentIn = (entries: readonly AnyEntry[]): string | undefined =>
  entries.findLast((entry) => 'commit' in entry)?.commit;

/** Notes a nonce as pending: the one that was sent under this commitment before, or else the fresh one. */
export function withNonce(
  checkpoint: Checkpoint,
  commitment: string,
  fresh: string,
): Checkpoint & Required<Pick<Checkpoint, 'pending'>> {
  const { pending } = checkpoint;
  if (pending?.commitment === commitment) return { ...checkpoint, pending };
  // `observe` clears a nonce once its key is revealed, so a nonce that is still pending was never rolled with.
  return {
    ...checkpoint,
    ...(pending && { warning: WARNINGS.replaced }),
    pending: { commitment, nonce: fresh },
  };
}

/** Chooses the nonce for a roll from a tab that shows these entries, which another tab may have left behind. */
export function chooseNonce(
  held: Checkpoint,
  shown: readonly AnyEntry[],
  commitment: string,
  fresh: string,
): { checkpoint: Checkpoint; nonce: string } {
  const seen = observe(held, shown);
  const { head } = seen;
  if (head?.commitment && head.commitment !== commitment && (shown.at(-1)?.seq ?? 0) < head.seq)
    return { checkpoint: { ...seen, late: fresh }, nonce: fresh };
  const checkpoint = withNonce(seen, commitment, fresh);
  return { checkpoint, nonce: checkpoint.pending.nonce };
}

function settleNonce(checkpoint: Checkpoint, entries: readonly AnyEntry[]): Checkpoint {
  const { pending, ...settled } = checkpoint;
  if (!pending || commitmentIn(entries) === pending.commitment) return checkpoint;
  const roll = entries.findLast(
    (entry) => entry.kind === 'roll' && commitmentTo(entry.key) === pending.commitment,
  );
  // An excerpt may start after the roll, if many rolls have been made since on another device.
  const unseen = (entries[0]?.seq ?? 0) > (checkpoint.head?.seq ?? 0) + 1;
  if (roll?.kind !== 'roll') return unseen ? settled : { ...settled, warning: WARNINGS.replaced };
  return roll.nonce === pending.nonce ? settled : { ...settled, warning: WARNINGS.foreignNonce };
}

/**
 * Updates the checkpoint from a ledger, or its last entries, as the server has sent them. `askedAfter` is the hash of
 * an entry that was seen before the request was made, so an honest reply cannot end before it.
 */
export function observe(
  checkpoint: Checkpoint,
  entries: readonly AnyEntry[],
  askedAfter?: string,
): Checkpoint {
  const last = entries.at(-1);
  const { head, pending, late } = checkpoint;
  // Ignore a shorter ledger, which may be a slow reply or another tab's older copy, unless it has a roll that we sent.
  const holdsOurRoll = entries.some(
    (entry) => entry.kind === 'roll' && [pending?.nonce, late].includes(entry.nonce),
  );
  if (!last || (head && last.seq < head.seq && !holdsOurRoll && askedAfter !== head.hash)) return checkpoint;
  const next = {
    ...settleNonce(checkpoint, entries),
    head: { seq: last.seq, hash: last.hash, commitment: commitmentIn(entries) },
  };
  const place = (head?.seq ?? -1) - (entries[0]?.seq ?? 0);
  return place >= 0 && entries[place]?.hash !== head?.hash ? { ...next, warning: WARNINGS.rewritten } : next;
}

/** Whether `entries` is an earlier state of `held`. Replies can arrive out of order, and an older one is dropped. */
export function isOlderCopy(entries: readonly AnyEntry[], held: readonly AnyEntry[]): boolean {
  const last = entries.at(-1);
  if (!last || last.seq >= (held.at(-1)?.seq ?? 0)) return false;
  const same = held.find(({ seq }) => seq === last.seq);
  return same ? same.hash === last.hash : last.kind !== 'rekey';
}
