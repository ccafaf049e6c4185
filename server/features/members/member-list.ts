import { ALIVE } from '../../access/table';
import type { Db } from '../../db/transact';
import { NOT_NPC, SEATED } from '../../access/seats';
import { countOf, DIED, DROPPED, talliesOf } from '../character/attempts/counts';
import { earlierDeparturesFinder, type EarlierDepartures } from '../character/attempts/departures';
import { NAMED, summarise, type CharacterSummary } from '../character/character-list';
import { unexpired } from './invites';

/** What a GM knows of a seat, beyond the name and role that every member sees. */
export interface MemberRecord {
  id: string;
  /** Those used, since any death of a character of theirs. */
  attempts: number;
  mulligans: number;
  /** How many of the attempts are abandoned or retired. It is not counted for a member who has gone. */
  dropped: number;
  /** How many of them died in service, if any did. */
  died?: number;
  /** Their first attempt, from which they can all be compared. */
  firstCharacterId?: string;
  earlierDepartures?: EarlierDepartures;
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
    select: { id: true, attempts: true, uncounted: true, mulligans: true },
  });
  const seated = await db.member.findMany({ where: { campaignId, ...SEATED }, select: { id: true } });
  const ids = seated.map(({ id }) => id);
  const [tallyOf, departuresBefore] = [
    await talliesOf(db, ids),
    await earlierDeparturesFinder(db, campaignId),
  ];
  const firsts = await db.character.findMany({
    where: {
      openerId: { in: ids },
      attempt: { in: [...new Set(members.map(({ uncounted }) => uncounted + 1))] },
      ...NOT_NPC,
    },
    select: { id: true, openerId: true, attempt: true },
  });
  const firstOf = new Map(firsts.map(({ id, openerId, attempt }) => [`${openerId} ${attempt}`, id]));
  const links = await db.invite.findMany({ where: { campaignId, seatId: { not: null }, ...unexpired() } });
  const until = new Map(links.map(({ seatId, expiresAt }) => [seatId, expiresAt?.toISOString()]));
  const unplayed = await db.character.findMany({
    where: {
      campaignId,
      ...ALIVE,
      owner: { leftAt: { not: null } },
    },
    orderBy: { updatedAt: 'desc' },
    take: UNPLAYED_SHOWN,
    include: NAMED,
  });
  return {
    members: members.map(({ uncounted, ...member }) => ({
      ...member,
      attempts: member.attempts - uncounted,
      dropped: countOf(tallyOf(member.id), DROPPED),
      died: countOf(tallyOf(member.id), [DIED]) || undefined,
      firstCharacterId: firstOf.get(`${member.id} ${uncounted + 1}`),
      earlierDepartures: departuresBefore(member.id),
      seatLinkUntil: until.get(member.id),
    })),
    unplayed: unplayed.map(summarise),
  };
}
