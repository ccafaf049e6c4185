import type { Belongings } from '@/lib/engine/play/gear';
import type { Move, PartyMemberRef } from '@/lib/engine/play/move';
import { withNames } from '@/lib/engine/play/names';
import type { Texts } from '@/lib/ledger/file';
import type { Queries } from '../../db/transact';
import { isOwnerOrGm, type Seat } from '../../access/seats';
import { partyOf, readHolder, readPartyHolder } from '../play/holders';
import type { MoveView } from '../play/moves';
import { movesOfHolder, movesOfParty, viewMove } from './quick-moves';

export interface GearView extends Belongings {
  /** Whether the reader may change it. */
  changeable: boolean;
  /** Whether its owner has died or retired, so that it can only be given away or dropped. */
  leftBehind?: boolean;
  /** The quick changes that have a button of their own. A shop's wares are left to `condition.moves`. */
  moves: (MoveView & { shop: boolean })[];
  /** Those who can be given something. */
  others: PartyMemberRef[];
}

function viewOf(
  belongings: Belongings,
  names?: Texts,
  moves?: Move[],
  others: PartyMemberRef[] = [],
): GearView {
  return {
    ...belongings,
    things: belongings.things.map((thing) => ({ ...thing, name: withNames(thing.name, names) })),
    changeable: !!moves,
    moves: (moves ?? [])
      .filter(({ gear }) => gear)
      .map((move) => {
        const shop = move.fields.some(({ kind }) => kind === 'basket');
        return { ...viewMove(shop ? { ...move, fields: [] } : move, names), shop };
      }),
    others,
  };
}

/** Null, for a character that has no approval, and in a game that keeps no gear. */
export async function viewGear(db: Queries, seat: Seat, id: string): Promise<GearView | null> {
  const holder = await readHolder(db, id);
  const { rules, actor, approved, retired, ownerId } = holder;
  const belongings =
    (approved || retired) && rules?.condition?.find((part) => part.belongings)?.belongings?.(actor);
  if (!belongings) return null;
  if (!isOwnerOrGm(seat, ownerId) || seat.archived) return viewOf(belongings, actor.names);
  const others = (await partyOf(db, seat.campaignId)).filter((other) => other.id !== id);
  return {
    ...viewOf(belongings, actor.names, await movesOfHolder(db, seat, holder), others),
    leftBehind: retired,
  };
}

/** The party's stash and purse. */
export async function viewStash(db: Queries, seat: Seat): Promise<GearView | null> {
  const { rules, party } = await readPartyHolder(db, seat.campaignId);
  const belongings = rules?.condition?.find((part) => part.stash)?.stash?.(party);
  if (!belongings) return null;
  const own = seat.role === 'gm' && !seat.archived ? await movesOfParty(db, seat.campaignId, []) : undefined;
  return viewOf(belongings, party.names, own?.moves);
}
