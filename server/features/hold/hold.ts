import { Refusal } from '@/lib/refusal';
import { FINISHED } from '@/lib/views/place';
import { SEATED, type Seat } from '../../access/seats';
import { transact, type Db } from '../../db/transact';
import { awaitedBy, heldAmong, playersIn, type Player } from '../character/holding';
import { readCharacter } from '../character/stored-character';

/** A player, and the title of a chapter. */
export interface Whereabouts {
  memberId: string;
  chapter: string;
}

/** What a player is told of their own character. */
export interface OwnHold {
  held: boolean;
  /** Where the others are. Left out at a closed table. */
  awaited?: Whereabouts[];
}

export interface HoldView {
  /** The players who are held, each with the chapter that they have ended. */
  waiting: Whereabouts[];
  /** Those who are still playing their way there. */
  awaited: Whereabouts[];
  /** The furthest place at which anyone is held, for `release`. */
  rank: number;
  /** For a GM: the players whom nobody waits for, because the GM has said so. */
  excused?: string[];
}

const seesOthers = ({ role, policy }: Seat): boolean => role === 'gm' || policy.openTable;

const whereabouts = ({ memberId, lives }: Player): Whereabouts => ({
  memberId,
  chapter: lives[0]?.chapter ?? '',
});

export async function viewOwnHold(db: Db, seat: Seat, characterId: string): Promise<OwnHold> {
  const awaited = await awaitedBy(db, seat, await readCharacter(db, characterId));
  return { held: awaited.length > 0, awaited: seesOthers(seat) ? awaited.map(whereabouts) : undefined };
}

/** Null where nobody is ever held, and for a player at a closed table. */
export async function viewHold(db: Db, seat: Seat): Promise<HoldView | null> {
  if (!seat.policy.holdChapters || !seesOthers(seat)) return null;
  const players = await playersIn(db, seat.campaignId);
  const held = heldAmong(players);
  const rank = Math.max(0, ...held.map((life) => life.rank));
  const playing = players.filter(({ lives }) => !held.some((life) => life === lives[0]));
  return {
    waiting: held.map(({ memberId, after = '' }) => ({ memberId, chapter: after })),
    awaited: playing.filter((each) => each.rank < rank).map(whereabouts),
    rank,
    excused:
      seat.role === 'gm'
        ? players.filter(({ excused }) => excused).map(({ memberId }) => memberId)
        : undefined,
  };
}

/** Counts everyone as having reached a place. It names the place, so a late or second press frees nobody further on. */
export const release = (db: Db, { campaignId }: Seat, rank: number): Promise<void> =>
  transact(db, async (tx, announce) => {
    await tx.member.updateMany({ where: { campaignId, countsAs: { lt: rank } }, data: { countsAs: rank } });
    announce({ scope: 'hold', campaignId });
  });

/** Stops the others from waiting for a player, until that player starts another character, or has them wait again. */
export const excuse = (db: Db, { campaignId }: Seat, id: string, excused: boolean): Promise<void> =>
  transact(db, async (tx, announce) => {
    const member = await tx.member.findFirst({ where: { id, campaignId, ...SEATED } });
    if (!member) throw new Refusal('That player is not in this campaign.');
    if (excused === (member.countsAs === FINISHED)) return;
    await tx.member.update({ where: { id }, data: { countsAs: excused ? FINISHED : 0 } });
    announce({ scope: 'hold', campaignId });
  });
