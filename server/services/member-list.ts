import type { Db } from '../db/transact';
import { NAMED, summarise, type CharacterSummary } from './character-list';
import { unexpired } from './invites';

/** What a GM knows of a seat, beyond the name and role that every member sees. */
export interface MemberRecord {
  id: string;
  /** Those used. */
  attempts: number;
  mulligans: number;
  /** When the open link to move this seat expires. */
  seatLinkUntil?: string;
}

export interface MemberList {
  members: MemberRecord[];
  /** The first few living characters whose players have gone. Others come up as these are handed on. */
  unplayed: CharacterSummary[];
}

const UNPLAYED_SHOWN = 50;

export async function listMembers(db: Db, campaignId: string): Promise<MemberList> {
  const members = await db.member.findMany({
    where: { campaignId },
    select: { id: true, attempts: true, mulligans: true },
  });
  const links = await db.invite.findMany({ where: { campaignId, seatId: { not: null }, ...unexpired() } });
  const until = new Map(links.map(({ seatId, expiresAt }) => [seatId, expiresAt?.toISOString()]));
  const unplayed = await db.character.findMany({
    where: {
      campaignId,
      status: { in: ['draft', 'submitted', 'approved'] },
      owner: { leftAt: { not: null } },
    },
    orderBy: { updatedAt: 'desc' },
    take: UNPLAYED_SHOWN,
    include: NAMED,
  });
  return {
    members: members.map((member) => ({ ...member, seatLinkUntil: until.get(member.id) })),
    unplayed: unplayed.map(summarise),
  };
}
