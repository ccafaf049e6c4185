import type { PartyMemberRef } from '@/lib/engine/play/move';
import { vitalsOf, type Vitals } from '@/lib/views/vitals';
import { LIMITS } from '@/lib/limits';
import type { Queries } from '../../db/transact';
import { isOwnerOrGm, npcFilter, ownerFilter, type Ownership, type Seat } from '../../access/seats';
import { inPlay, readHolder, type HeldCharacter } from '../play/holders';
import type { MoveView } from '../play/moves';
import { movesOfHolder, movesOfParty, readHolders, viewMove } from './quick-moves';

export interface VitalsView extends Vitals, PartyMemberRef, Ownership {
  brought: boolean;
  /** Whether the reader may change them. */
  changeable: boolean;
  /** The quick changes that belong among the vitals. */
  moves: MoveView[];
}

export interface PartyVitals {
  characters: VitalsView[];
  /** What the GM can do to them all. */
  moves: MoveView[];
  /** How many are left out, of a campaign too large to show. */
  more: number;
}

async function viewOf(db: Queries, seat: Seat, holder: HeldCharacter): Promise<VitalsView> {
  const { rules, actor, ownerId, npc } = holder;
  const changeable = holder.approved && isOwnerOrGm(seat, ownerId) && !seat.archived;
  const moves = changeable ? await movesOfHolder(db, seat, holder) : [];
  return {
    id: actor.id,
    name: actor.name,
    ownerId,
    npc,
    brought: holder.brought,
    changeable,
    ...vitalsOf(rules, actor),
    moves: moves.filter(({ vital }) => vital).map((move) => viewMove(move, actor.names)),
  };
}

/** Null, for a character that is neither in play nor brought in from it. */
export async function viewVitals(db: Queries, seat: Seat, id: string): Promise<VitalsView | null> {
  const holder = await readHolder(db, id);
  return holder.approved || holder.offered ? viewOf(db, seat, holder) : null;
}

/** Those of the party that the member may see, then the NPCs that play has touched. */
export async function viewPartyVitals(db: Queries, seat: Seat): Promise<PartyVitals> {
  const { campaignId } = seat;
  const party = await inPlay(db, { campaignId, ...ownerFilter(seat) });
  const npcs = await inPlay(db, { campaignId, ...npcFilter(seat), playChanges: { some: {} } });
  const members = await readHolders(db, party.slice(0, LIMITS.vitals));
  const characters: VitalsView[] = [];
  for (const holder of [...members, ...(await readHolders(db, npcs.slice(0, LIMITS.vitals)))])
    characters.push(await viewOf(db, seat, holder));
  const forAll =
    seat.role === 'gm' && !seat.archived ? await movesOfParty(db, campaignId, members) : undefined;
  return {
    characters,
    moves: forAll?.moves.filter(({ vital }) => vital).map((move) => viewMove(move, forAll.names)) ?? [],
    more: party.length + npcs.length - characters.length,
  };
}
