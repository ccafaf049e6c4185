import { memberNames, UNNAMED_MEMBER } from '../../access/member-names';
import { SEATED, type Seat } from '../../access/seats';
import type { Prisma } from '../../db/generated/client';
import type { Runtime } from '../../runtime';
import { post } from './settings';
import { yourTurn } from './wording';

/**
 * Tells members in the campaign's channel that it is their turn, if they have asked for that. Call once what `seat`
 * did is stored. Nobody is told of what they did themselves.
 */
export function mention(runtime: Runtime, seat: Seat, whom: Prisma.MemberWhereInput): void {
  const { db } = runtime;
  const { id, campaignId } = seat;
  post(runtime, seat, async (origin) => {
    const members = await db.member.findMany({
      where: { AND: whom, campaignId, ...SEATED, id: { not: id }, user: { mentionId: { not: null } } },
      select: { id: true, user: { select: { mentionId: true } } },
    });
    if (members.length === 0) return undefined;
    const names = await memberNames(db, campaignId);
    return members.flatMap(({ id, user }) => {
      const mentions = user?.mentionId;
      const name = names.get(id) ?? UNNAMED_MEMBER;
      return mentions ? { mentions, content: yourTurn(mentions, name, `${origin}/inbox`) } : [];
    });
  });
}
