import type { Entry } from '@/lib/ledger/entries';
import type { Character } from './character';
import { traceOf } from './trace';
import { openRequests, waitingRolls } from './verdicts';

/** The approval that is in force, if one is: the latest, or the latest `before` an entry. */
export function approvalOf({ status, entries }: Character, before = Infinity): Entry | undefined {
  if (status !== 'approved' && status !== 'retired') return undefined;
  const withdrawn = new Set<number>();
  return entries.findLast((entry) => {
    if (entry.kind === 'withdraw-approval') withdrawn.add(entry.target);
    const approves = entry.kind === 'approve' || entry.kind === 'approve-on-trust';
    return approves && entry.seq < before && !withdrawn.has(entry.seq);
  });
}

/** Whether the life is complete, and replay has used every standing answer. */
export function replaysInFull(moved: Pick<Character, 'standing' | 'replays' | 'traces'>): boolean {
  const { trail, prompt } = traceOf(moved);
  const answers = trail.filter(({ entry }) => moved.standing.answers.get(entry.step) === entry);
  return !prompt && answers.length === moved.standing.answers.size;
}

/**
 * What happens to an approved character that the entry `seq` moves to other rules. If it becomes a draft again, the
 * rolls that the approval covered stay approved, and the requests that it closed stay closed.
 */
export function afterApprovedMove(
  character: Character,
  moved: Character['standing'],
  seq: number,
): Partial<Character> {
  const { fates, approvedMoves } = character;
  const approval = approvalOf(character);
  if (!approval) return {};
  if (replaysInFull({ ...character, standing: moved }))
    return { status: 'approved', approvedMoves: approvedMoves.with([seq], 'kept') };
  const submitted = { ...character, status: 'submitted' } as const;
  const settled = [...waitingRolls(submitted), ...openRequests(submitted)].map((entry) => entry.seq);
  return { fates: fates.with(settled, approval), approvedMoves: approvedMoves.with([seq], 'lost') };
}
