import { commitmentTo, rollFaces } from '@/lib/dice/roll';
import { withoutPauses, type Pausing } from '@/lib/pauses';
import { FIRST_PREV, hashOf } from './chain';
import type { EntryOf } from './entries';
import type { AnyEntry } from './play-entries';

export interface Fault {
  /** The position of the first bad entry. */
  seq: number;
  problem: string;
}

const REUSED = 'It commits to a key that has been used before.';

function linkProblem(entry: AnyEntry, last: Pick<AnyEntry, 'seq' | 'hash'> | undefined): string | undefined {
  const { hash, ...unhashed } = entry;
  if (entry.seq !== (last ? last.seq + 1 : 0)) return `It is numbered ${entry.seq}, out of sequence.`;
  if (entry.prev !== (last?.hash ?? FIRST_PREV)) return 'It does not link to the entry before it.';
  if (hash !== hashOf(unhashed)) return 'Its hash does not match its contents.';
  if (!last !== (entry.kind === 'open' || entry.kind === 'open-play'))
    return 'A ledger has one `open` entry, at its start.';
}

/** `commitments` holds every commitment published so far, in order. */
function rollProblem(
  roll: EntryOf<'roll'>,
  last: AnyEntry | undefined,
  commitments: string[],
): string | undefined {
  if (last?.kind === 'roll' && last.key === roll.key) {
    if (last.nonce !== roll.nonce || last.commit !== roll.commit) {
      return 'It shares a key with the roll before it, but not its nonce and commitment.';
    }
  } else {
    if (commitmentTo(roll.key) !== commitments.at(-1)) return 'Its key is not the one that was committed to.';
    if (commitments.includes(roll.commit)) return REUSED;
  }
  if (rollFaces(roll.key, roll.nonce, roll.step, roll.dice).join() !== roll.faces.join()) {
    return 'Its faces are not the ones that its key and nonce give.';
  }
}

/** The first `known` entries are trusted. */
export function* auditing(entries: readonly AnyEntry[], start = 0, known = 0): Pausing<Fault | undefined> {
  const commitments = entries.slice(0, known).flatMap((entry) => ('commit' in entry ? entry.commit : []));
  for (const [index, entry] of entries.entries()) {
    if (index < known) continue;
    yield;
    const last = entries[index - 1];
    const anchor = !last && start > 0;
    const problem =
      linkProblem(entry, anchor ? { seq: start - 1, hash: entry.prev } : last) ??
      (entry.kind === 'roll' && !anchor ? rollProblem(entry, last, commitments) : undefined);
    if (problem) return { seq: start + index, problem };
    if (entry.kind !== 'roll' && 'commit' in entry && commitments.includes(entry.commit))
      return { seq: entry.seq, problem: REUSED };
    if ('commit' in entry) commitments.push(entry.commit);
  }
}

const audit = (...given: Parameters<typeof auditing>): Fault | undefined => withoutPauses(auditing(...given));

/** Checks the chain, each commitment and each face. It needs no game's code, so is cheap to load. */
export const auditLedger = (entries: readonly AnyEntry[]): Fault | undefined => audit(entries, 0);

/** The part of each ledger that has passed the audit, keyed by its first entry. */
const auditedPart = new WeakMap<AnyEntry, readonly AnyEntry[]>();

/**
 * `auditLedger` for a ledger that grows. It skips entries that are the same objects, at the same indexes, as it has
 * checked.
 */
export function auditNewEntries(entries: readonly AnyEntry[]): Fault | undefined {
  const [first] = entries;
  if (!first) return undefined;
  const audited = auditedPart.get(first) ?? [];
  const differs = entries.findIndex((entry, seq) => entry !== audited[seq]);
  if (differs < 0) return undefined;
  const fault = audit(entries, 0, differs);
  auditedPart.set(first, entries.slice(0, fault?.seq));
  return fault;
}

/** `auditLedger` for part of a longer ledger. The first entry is trusted, and supplies the commitment. */
export const auditExcerpt = (entries: readonly AnyEntry[]): Fault | undefined =>
  audit(entries, entries[0]?.seq ?? 0);
