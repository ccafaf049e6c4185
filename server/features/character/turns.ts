import type { Status } from '@/lib/engine/character/character';
import { diedInService } from '@/lib/engine/character/death';
import { faultMetBy } from '@/lib/engine/character/fault';
import { underWay } from '@/lib/engine/character/phase';
import { openRequests, sentBack, waitingRolls } from '@/lib/engine/character/verdicts';
import type { Seat } from '../../access/seats';
import type { Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { mention } from '../webhook/mentions';
import type { StoredCharacter } from './stored-character';

// Whose turn a command makes it. `seat` is its sender's, and `before` and `after` are the character on each side of it.

const stageOf = ({ character }: StoredCharacter): Status => underWay(character).status;

const awaitsVerdict = ({ policy }: Seat, stored: StoredCharacter): boolean =>
  policy.mode === 'each-roll' && stageOf(stored) === 'draft' && waitingRolls(stored.character).length > 0;

/** Whether someone else has given the player a draft to go on with: handed it over, sent it back, let it go on, or made an award. */
export function releasesPlayer(seat: Seat, before: StoredCharacter, after: StoredCharacter): boolean {
  if (seat.id === after.ownerId || after.npc || stageOf(after) !== 'draft') return false;
  if (awaitsVerdict(seat, after) || diedInService(after.character) || faultMetBy(after.character))
    return false;
  const newlySentBack = sentBack(after.character) && !sentBack(before.character);
  const awarded = !!after.character.phase && stageOf(before) !== 'draft';
  const mended = !!faultMetBy(before.character);
  return (
    newlySentBack || awarded || mended || awaitsVerdict(seat, before) || before.ownerId !== after.ownerId
  );
}

/** Rolls that are reviewed afterwards keep nobody waiting, so they call no GM. */
function callsGms(seat: Seat, before: StoredCharacter, after: StoredCharacter): boolean {
  if (seat.role === 'gm') return false;
  const submitted = stageOf(after) === 'submitted' && stageOf(before) !== 'submitted';
  const asked = openRequests(after.character).length > openRequests(before.character).length;
  const stuck = !!faultMetBy(after.character) && !faultMetBy(before.character);
  return submitted || asked || stuck || (awaitsVerdict(seat, after) && !awaitsVerdict(seat, before));
}

/** For a campaign whose GM no longer approves each roll. Resolves to the members who can go on. */
export async function releaseFromVerdicts(tx: Queries, campaignId: string): Promise<string[]> {
  const released = await tx.character.updateManyAndReturn({
    where: {
      campaignId,
      OR: [{ status: 'draft' }, { phase: 'draft' }],
      dead: false,
      waitingRolls: { gt: 0 },
      owner: { role: 'player' },
    },
    data: { released: true },
    select: { ownerId: true },
  });
  return [...new Set(released.map(({ ownerId }) => ownerId))];
}

export function mentionWhoIsNext(
  runtime: Runtime,
  seat: Seat,
  before: StoredCharacter,
  after: StoredCharacter,
): void {
  if (!seat.posts) return;
  if (releasesPlayer(seat, before, after)) mention(runtime, seat, { id: after.ownerId });
  if (callsGms(seat, before, after)) mention(runtime, seat, { role: 'gm' });
}
