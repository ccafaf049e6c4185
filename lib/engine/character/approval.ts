import type { Entry } from '@/lib/ledger/entries';
import type { Character } from './character';
import { traceOf } from './trace';
import { openRequests, waitingRolls } from './verdicts';

/** The approval that is in force, if one is. */
export const approvalOf = ({ status, entries }: Character): Entry | undefined =>
  status === 'approved' || status === 'retired'
    ? entries.findLast(({ kind }) => kind === 'approve' || kind === 'approve-on-trust')
    : undefined;

/** Whether the life is complete, and every standing answer has its place in it. */
export function isWhole(moved: Pick<Character, 'standing' | 'replays' | 'traces'>): boolean {
  const { trail, prompt } = traceOf(moved);
  const answers = trail.filter(({ entry }) => entry.kind === 'answer');
  return !prompt && answers.length === moved.standing.answers.size;
}

/**
 * What follows for an approved character that is `moved` by the entry `seq`. If it goes back to its player, the GM has
 * taken back no verdict: the rolls that the approval covered stay approved, and the requests that it closed stay closed.
 */
export function afterApprovedMove(
  character: Character,
  moved: Character['standing'],
  seq: number,
): Partial<Character> {
  const { fates, approvedMoves } = character;
  const approval = approvalOf(character);
  if (!approval) return {};
  if (isWhole({ ...character, standing: moved }))
    return { status: 'approved', approvedMoves: approvedMoves.with([seq], 'kept') };
  const submitted = { ...character, status: 'submitted' } as const;
  const settled = [...waitingRolls(submitted), ...openRequests(submitted)].map((entry) => entry.seq);
  return { fates: fates.with(settled, approval), approvedMoves: approvedMoves.with([seq], 'lost') };
}
