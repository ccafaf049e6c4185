import { quickMovesOf, quickPartyMovesOf } from '@/lib/engine/play/condition';
import type { Move } from '@/lib/engine/play/move';
import { withNames } from '@/lib/engine/play/names';
import type { Texts } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import type { Queries } from '../../db/transact';
import { forbidden, isOwnerOrGm, notFound, npcFilter, NOT_NPC, type Seat } from '../../access/seats';
import { loadAhead } from '../character/character-cache';
import type { AvailableMoves } from '../play/actors';
import { partyOf, readHolder, readPartyHolder, type HeldCharacter } from '../play/holders';
import type { MoveView } from '../play/moves';

export interface QuickMoves extends AvailableMoves {
  names?: Texts;
  /** Whether they are a hidden NPC's. */
  screened: boolean;
}

export async function movesOfHolder(
  db: Queries,
  seat: Seat,
  { rules, actor, retired }: HeldCharacter,
): Promise<Move[]> {
  const others = (await partyOf(db, seat.campaignId)).filter(({ id }) => id !== actor.id);
  return quickMovesOf(rules, actor, others).filter(
    ({ gmOnly, afterPlay }) => (!gmOnly || seat.role === 'gm') && (!retired || afterPlay),
  );
}

/** A character whose ledger is damaged is left out, so that it does not hold up the rest. */
export async function readHolders(db: Queries, ids: readonly { id: string }[]): Promise<HeldCharacter[]> {
  loadAhead(db, ids);
  const holders: HeldCharacter[] = [];
  for (const { id } of ids) {
    try {
      holders.push(await readHolder(db, id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return holders;
}

export async function movesOfParty(
  db: Queries,
  campaignId: string,
  members: HeldCharacter[],
): Promise<QuickMoves> {
  const { rules, party } = await readPartyHolder(db, campaignId);
  const moves = quickPartyMovesOf(
    rules,
    { ...party, members: members.map(({ actor }) => actor) },
    members.flatMap((member) => quickMovesOf(member.rules, member.actor, [])),
  );
  return { moves, named: {}, names: party.names, screened: false };
}

/** The quick changes that a member can make to a character or, without one, to the party. */
export async function quickMoves(db: Queries, seat: Seat, id?: string): Promise<QuickMoves> {
  const { campaignId } = seat;
  if (!id) {
    if (seat.role !== 'gm') throw forbidden('Only the GM can change the whole party.');
    return movesOfParty(db, campaignId, await readHolders(db, await partyOf(db, campaignId)));
  }
  if ((await db.character.count({ where: { id, campaignId, OR: [NOT_NPC, npcFilter(seat)] } })) === 0)
    throw notFound('character');
  const holder = await readHolder(db, id);
  if (!isOwnerOrGm(seat, holder.ownerId))
    throw forbidden('Only its player and the GM can change a character.');
  if (!holder.approved && !holder.retired) throw new Refusal('Only an approved character changes in play.');
  return {
    moves: await movesOfHolder(db, seat, holder),
    named: { actor: id, sheet: holder.sheet },
    names: holder.actor.names,
    screened: holder.npc === 'hidden',
  };
}

export const viewMove = ({ plan, ...move }: Move, names?: Texts): MoveView => ({
  ...move,
  fields: move.fields.map((field) =>
    'options' in field
      ? { ...field, options: field.options.map((each) => ({ ...each, label: withNames(each.label, names) })) }
      : field,
  ),
});

export async function listQuickMoves(db: Queries, seat: Seat, actorId?: string): Promise<MoveView[]> {
  const { moves, names } = await quickMoves(db, seat, actorId);
  return moves.map((move) => viewMove(move, names));
}
