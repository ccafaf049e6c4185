import type { PartyMemberRef, PartySheet, Move } from '@/lib/engine/play/move';
import { PLAIN_ROLL } from '@/lib/engine/play/plain-roll';
import type { Choices, PlayEntryOf } from '@/lib/ledger/play-entries';
import { Refusal } from '@/lib/refusal';
import type { Db, Queries } from '../../db/transact';
import { forbidden, isOwnerOrGm, maySee, notFound, npcFilter, NOT_NPC, type Seat } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import { groupsOf } from './extras';
import { inPlay, partyOf, partySheets, readHolder } from './holders';

/** The moves open to an actor, and the fields that name the actor in the ledger. */
export interface AvailableMoves {
  moves: Move[];
  named: Pick<PlayEntryOf<'move'>, 'actor' | 'sheet'>;
}

export interface ActorView extends PartyMemberRef {
  kind: 'character' | 'npc' | 'hidden-npc' | 'extras';
  /** The titles of the moves that are due from it. */
  due: string[];
}

async function movesOfCharacter(
  db: Queries,
  seat: Seat,
  id: string,
  party: readonly PartyMemberRef[],
  sheets?: readonly PartySheet[],
): Promise<AvailableMoves> {
  const { actor, rules, ownerId, npc, approved, sheet } = await readHolder(db, id);
  if (!isOwnerOrGm(seat, ownerId)) throw forbidden('Only its player and the GM can roll for a character.');
  if (!approved) throw new Refusal('Only an approved character rolls in play.');
  const moves = rules?.sheetMoves(
    { ...actor, party: npc ? undefined : sheets },
    party.filter((each) => each.id !== id),
  );
  return { moves: [...(moves ?? []), PLAIN_ROLL], named: { actor: id, sheet } };
}

/** Gives each one who has been chosen, such as a patient, their sheet. */
async function withChosenSheets(
  db: Queries,
  seat: Seat,
  party: readonly PartyMemberRef[],
  choices: Choices,
): Promise<PartyMemberRef[]> {
  const members: PartyMemberRef[] = [];
  for (const member of party) {
    const holder = Object.values(choices).includes(member.id) && (await readHolder(db, member.id));
    members.push(holder && maySee(seat, holder) ? { ...member, actor: holder.actor } : member);
  }
  return members;
}

async function movesOfActor(
  db: Queries,
  seat: Seat,
  id: string | undefined,
  choices: Choices,
): Promise<AvailableMoves> {
  const { campaignId } = seat;
  if (id && (await db.character.count({ where: { id, campaignId, OR: [NOT_NPC, npcFilter(seat)] } })) > 0) {
    const sheets = await partySheets(db, seat);
    const party = await withChosenSheets(db, seat, await partyOf(db, campaignId), choices);
    return movesOfCharacter(db, seat, id, party, sheets);
  }
  const { system, rules } = await currentGame(db, campaignId);
  if (!id) {
    const party = await partySheets(db, seat);
    const moves = [
      ...(system.play?.partyMoves?.(party) ?? []),
      ...(system.play?.gmRolls?.({
        party,
        extras: await groupsOf(db, campaignId),
        tables: rules.pack.tables,
      }) ?? []),
    ];
    return { moves: [PLAIN_ROLL, ...moves.map((move) => ({ ...move, gmOnly: true }))], named: {} };
  }
  const extras = await db.extra.findFirst({ where: { id, campaignId, dismissed: false } });
  if (!extras) throw notFound('character or group of extras');
  if (seat.role !== 'gm') throw forbidden('Only the GM can roll for extras.');
  return {
    moves: [...(system.play?.extras?.moves(extras, rules.pack.tables) ?? []), PLAIN_ROLL],
    named: { actor: id },
  };
}

/** For a character, a group of extras or, without an id, the member in person. */
export async function availableMoves(
  db: Queries,
  seat: Seat,
  actorId: string | undefined,
  choices: Choices = {},
): Promise<AvailableMoves> {
  const { moves, named } = await movesOfActor(db, seat, actorId, choices);
  const barred = (move: Move): boolean => !!move.gmOnly && seat.role !== 'gm';
  return {
    moves: moves.map((move) =>
      barred(move) ? { ...move, closed: `${move.title} is for the GM alone.` } : move,
    ),
    named,
  };
}

/** Those whom a member can roll for. */
export async function listActors(db: Db, seat: Seat): Promise<ActorView[]> {
  const { campaignId, role } = seat;
  const party = await partyOf(db, campaignId);
  const own = role === 'gm' ? party : await partyOf(db, campaignId, seat.id);
  // Only what play has changed can make a move due, so the other sheets need not be read.
  const touched = await db.playChange.groupBy({ by: ['characterId'], where: { character: { campaignId } } });
  const actors: ActorView[] = [];
  const npcs = async (npc: string): Promise<PartyMemberRef[]> =>
    role === 'gm' ? inPlay(db, { campaignId, npc }) : [];
  const sheets = [
    ...own.map((each) => ({ ...each, kind: 'character' as const })),
    ...(await npcs('shown')).map((each) => ({ ...each, kind: 'npc' as const })),
    ...(await npcs('hidden')).map((each) => ({ ...each, kind: 'hidden-npc' as const })),
  ];
  for (const { id, name, kind } of sheets) {
    const moves = touched.some(({ characterId }) => characterId === id)
      ? (await movesOfCharacter(db, seat, id, party)).moves
      : [];
    actors.push({
      id,
      name,
      kind,
      due: moves.filter(({ due }) => due).map(({ title }) => title),
    });
  }
  const extras = role === 'gm' ? await groupsOf(db, campaignId) : [];
  return [...actors, ...extras.map(({ id, name }): ActorView => ({ id, name, kind: 'extras', due: [] }))];
}
