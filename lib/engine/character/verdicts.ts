import type { Entry, EntryOf, DiceEntry } from '@/lib/ledger/entries';
import type { Character } from './character';
import { diedInService } from './death';
import { sealedBefore, underWay } from './phase';

/** How an entry ceased to count. `granted` is a roll that the GM struck out because its player asked. */
export type Struck = 'undone' | 'voided' | 'rejected' | 'granted' | 'mulligan' | 'overruled' | 'reopened';

/** `standing` is a roll that nobody will review: its character was abandoned, or retired in a phase, or it was made in play or in another campaign. */
export const VERDICTS = [
  'waiting',
  'approved',
  'standing',
  'rejected',
  'granted',
  'mulligan',
  'overruled',
  'voided',
] as const;

export type Verdict = (typeof VERDICTS)[number];

const STRUCK: Partial<Record<Entry['kind'], Struck>> = {
  undo: 'undone',
  void: 'voided',
  mulligan: 'mulligan',
  'set-roll': 'overruled',
  reopen: 'reopened',
  // These strike out the steps of a phase that they leave with nothing to ask.
  'remove-award': 'voided',
  adjust: 'voided',
  'remove-adjustment': 'voided',
  benefit: 'voided',
  'remove-benefit': 'voided',
  repin: 'voided',
  bring: 'voided',
};

/** Whether the player had a request open about the entry that a verdict is on. */
export function answersRequest({ entries, fates }: Character, verdict: Entry): boolean {
  if (!('target' in verdict) || verdict.target === undefined) return false;
  const previous = entries
    .slice(verdict.target, verdict.seq)
    .findLast((entry) => 'target' in entry && entry.target === verdict.target);
  return previous?.kind === 'request' && !fates.has(previous.seq);
}

export function struckHow(character: Character, seq: number): Struck | undefined {
  const fate = character.fates.get(seq);
  if (fate?.kind === 'reject-roll' || fate?.kind === 'rewind') {
    if (fate.target !== seq) return 'voided';
    return answersRequest(character, fate) ? 'granted' : 'rejected';
  }
  return fate && STRUCK[fate.kind];
}

export const underReview = ({ status }: Pick<Character, 'status'>): boolean =>
  status === 'draft' || status === 'submitted';

export function verdictOf(character: Character, { seq, kind }: DiceEntry): Verdict {
  const struck = struckHow(character, seq);
  if (struck) return VERDICTS.find((verdict) => verdict === struck) ?? 'voided';
  if (seq < character.opening.seq) return 'standing';
  if (kind === 'set-roll' || character.fates.has(seq) || seq < sealedBefore(character)) return 'approved';
  if (underReview(underWay(character))) return 'waiting';
  return character.status === 'abandoned' || character.phase ? 'standing' : 'approved';
}

export const waitingRolls = (character: Character): DiceEntry[] =>
  [...underWay(character).standing.rolls.values()]
    .filter((roll) => verdictOf(character, roll) === 'waiting')
    .sort((a, b) => a.seq - b.seq);

/** A request is settled by being declined, or by any later verdict on what it asks about. */
export function openRequests(character: Character): EntryOf<'request'>[] {
  const { entries, fates } = character;
  if (!underReview(underWay(character))) return [];
  return entries
    .slice(Math.max(sealedBefore(character), character.opening.seq))
    .filter((entry) => entry.kind === 'request')
    .filter(({ seq, target }) => !fates.has(seq) && (fates.get(target)?.seq ?? 0) < seq);
}

/** The waiting rolls that can be approved in bulk: a request deserves an answer of its own. */
export function undisputedRolls(character: Character): DiceEntry[] {
  const asked = openRequests(character).map(({ target }) => target);
  return waitingRolls(character).filter(({ seq }) => !asked.includes(seq));
}

const ADVANCING: readonly Entry['kind'][] = [
  'roll',
  'typed-roll',
  'set-roll',
  'answer',
  'adjust',
  'submit',
  'bring',
];

/** The standing rolls of the latest command, until the player or a ruling has gone on from it. */
export function mulliganable(character: Character): EntryOf<'roll'>[] {
  const { entries, status } = underWay(character);
  const last = entries.findLast(({ kind }) => ADVANCING.includes(kind));
  if (status !== 'draft' || last?.kind !== 'roll') return [];
  return entries
    .filter((entry) => entry.kind === 'roll')
    .filter(({ key, seq }) => key === last.key && !struckHow(character, seq));
}

const SENDS_BACK: readonly Entry['kind'][] = [
  'reject-roll',
  'rewind',
  'reopen',
  'repin',
  'set-roll',
  'return',
];

/** Whether a GM has changed the draft since the player last played it. */
export function sentBack(character: Character): boolean {
  const { status } = underWay(character);
  const entries = character.entries.slice(sealedBefore(character));
  const played = entries.findLastIndex(({ kind }) =>
    ['roll', 'typed-roll', 'answer', 'submit'].includes(kind),
  );
  const changed = entries.slice(played + 1).some(({ kind }) => SENDS_BACK.includes(kind));
  return status === 'draft' && changed && !diedInService(character);
}
