import type { Seat } from '../../access/seats';
import { onBehalfOf, transact, type Db } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { mention } from '../webhook/mentions';
import { heldAmong, playersIn, type Life } from './holding';

const heldIn = async (db: Db, campaignId: string): Promise<Life[]> =>
  heldAmong(await playersIn(db, campaignId));

/** Marks each life that was held and now is not, unless its player has moved it meanwhile. */
async function tellFreed(runtime: Runtime, seat: Seat, before: readonly Life[]): Promise<void> {
  const { campaignId } = seat;
  // The change may itself have taken the caller's seat, or altered the policy that it was authorised under.
  const db = onBehalfOf(runtime.db, { queue: campaignId });
  const holds = (await db.campaign.count({ where: { id: campaignId, holdChapters: true } })) > 0;
  const still = holds ? await heldIn(db, campaignId) : [];
  const freed = before.filter(({ id }) => !still.some((life) => life.id === id));
  if (freed.length === 0) return;
  const told = await transact(db, async (tx, announce) => {
    const memberIds: string[] = [];
    for (const { id, memberId, userId, updatedAt } of freed) {
      const where = { id, updatedAt, released: false };
      if ((await tx.character.updateMany({ where, data: { released: true, updatedAt } })).count === 0)
        continue;
      memberIds.push(memberId);
      if (userId) announce({ scope: 'inbox', userId });
    }
    return memberIds;
  });
  mention(runtime, seat, { id: { in: told } });
}

/** Makes a change that may end a wait, and tells those whom it frees that it is their turn. */
export async function endingWaits<Result>(
  { runtime, seat }: { runtime: Runtime; seat: Seat },
  change: () => Promise<Result>,
): Promise<Result> {
  const before = seat.policy.holdChapters ? await heldIn(runtime.db, seat.campaignId) : [];
  const result = await change();
  // The change is stored, so it must not be reported as failed.
  if (before.length > 0)
    await tellFreed(runtime, seat, before).catch((err: unknown) =>
      runtime.log.warn({ err }, 'Could not tell players that their wait is over.'),
    );
  return result;
}
