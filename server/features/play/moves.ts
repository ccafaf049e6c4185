import { commitmentTo } from '@/lib/dice/roll';
import type { Figure } from '@/lib/engine/figures';
import { planMove, makeMoveEntries } from '@/lib/engine/play/make';
import type { Move, Plan } from '@/lib/engine/play/move';
import type { Choices } from '@/lib/ledger/play-entries';
import { Refusal, Stale } from '@/lib/refusal';
import type { Announce, News } from '../../db/news';
import { transact, type Db, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { notFound, npcFilter, stampFor, type Seat } from '../../access/seats';
import { newKey } from '../../db/ledgers';
import { rollRow } from '../character/derived-rows';
import { postPlay } from './webhook-posts';
import { availableMoves } from './actors';
import { addChanges, takeBackChanges } from './changes';
import { viewPlay, type MoveRecord, type PlayView } from './feed';
import { appendToPlay, isFull, latestLedger, viewPlayLedger, type PlayLedgerView } from './ledger';

export type MoveView = Omit<Move, 'plan'>;

/** A move before it is made, or what is wrong with the choices so far. */
export type MovePreview =
  (Pick<Plan, 'title' | 'dice' | 'notation'> & { figures: Figure[] }) | { problem: string };

interface MoveChoice {
  actorId?: string;
  move: string;
  choices: Choices;
}

interface MoveCommand extends MoveChoice {
  label: string;
  /** The ledger as the browser saw it. */
  moves: number;
  commitment: string;
  nonce: string;
}

export interface MoveOutcome {
  ledger: PlayLedgerView | null;
  play?: PlayView;
  /** Set when the command came too late and changed nothing. */
  stale?: string;
}

export async function listMoves(db: Db, seat: Seat, actorId?: string): Promise<MoveView[]> {
  const { moves } = await availableMoves(db, seat, actorId);
  return moves.filter(({ gmOnly }) => !gmOnly || seat.role === 'gm').map(({ plan, ...move }) => move);
}

export async function previewMove(
  db: Db,
  seat: Seat,
  { actorId, move, choices }: MoveChoice,
): Promise<MovePreview> {
  const { moves } = await availableMoves(db, seat, actorId, choices);
  try {
    const { plan } = planMove(moves, move, choices);
    return { title: plan.title, dice: plan.dice, notation: plan.notation, figures: plan.figures?.() ?? [] };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}

/** "hidden" or "shown", for an NPC that the member may see. */
export async function npcState(db: Queries, seat: Seat, id: string | undefined): Promise<string | null> {
  if (!id) return null;
  const where = { id, campaignId: seat.campaignId, ...npcFilter(seat) };
  return (await db.character.findFirst({ where, select: { npc: true } }))?.npc ?? null;
}

/** A move that changes a sheet is news for every page of the campaign, unless that sheet is the hidden NPC's own. */
function newsOf(
  { campaignId, actorId }: { campaignId: string; actorId?: string | null },
  screened: boolean,
  changed: readonly string[],
): News {
  if (changed.some((id) => !screened || id !== actorId)) return { scope: 'campaign', campaignId };
  return screened ? { scope: 'campaign', campaignId, gmsOnly: true } : { scope: 'play', campaignId };
}

/** The reply is read in the transaction, so that nothing can fail once the move is stored. */
async function storeMove(
  tx: Queries,
  announce: Announce,
  seat: Seat,
  command: MoveCommand,
): Promise<MoveOutcome> {
  const { campaignId } = seat;
  const { actorId, label, nonce } = command;
  const npc = await npcState(tx, seat, actorId);
  const screened = npc === 'hidden';
  const latest = await latestLedger(tx, seat.id, screened);
  if (!latest) throw new Refusal('Open a ledger for play first, with play.open.');
  const { id: ledgerId, ledger, committedAt } = latest;
  if (latest.moves !== command.moves || commitmentTo(ledger.secretKey) !== command.commitment) {
    throw new Stale('That roll has already been made, and stands.');
  }
  if (isFull(ledger)) throw new Refusal('This ledger for play is full. Continue it with play.open.');

  const { moves, named } = await availableMoves(tx, seat, actorId, command.choices);
  const intent = planMove(moves, command.move, command.choices);
  const { title, notation } = intent.plan;
  const nextKey = newKey();
  const { bodies, reading } = makeMoveEntries(intent, named, {
    key: ledger.secretKey,
    nonce,
    commit: commitmentTo(nextKey),
  });
  const entries = await appendToPlay(tx, ledger, bodies, stampFor(seat), nextKey);
  const roll = entries.find((entry) => entry.kind === 'roll');
  await tx.playLedger.update({
    where: { id: ledgerId },
    data: { moves: latest.moves + 1, committedAt: roll?.seq },
  });
  const characterId = named.sheet && actorId;
  if (roll && !npc)
    await tx.roll.create({ data: rollRow({ campaignId, ledgerId, characterId }, roll, 'standing') });

  const { changes = [], ...read } = reading;
  const account: MoveRecord = { title, notation, rolled: !!roll, ...read };
  const { id } = await tx.play.create({
    data: {
      campaignId,
      ledgerId,
      seq: ledger.length,
      committedAt,
      actorId,
      label,
      account: JSON.stringify(account),
    },
  });
  await addChanges(tx, { id, campaignId, actorId: characterId }, changes);
  announce(
    newsOf(
      { campaignId, actorId },
      screened,
      changes.map(({ character }) => character),
    ),
  );
  return { ledger: await viewPlayLedger(tx, seat, screened), play: await viewPlay(tx, id) };
}

export async function makeMove(runtime: Runtime, seat: Seat, command: MoveCommand): Promise<MoveOutcome> {
  const { db } = runtime;
  try {
    const reply = await transact(db, (tx, announce) => storeMove(tx, announce, seat, command), {
      snapshot: true,
    });
    if (reply.play) postPlay(runtime, seat, reply.play.id, 'made');
    return reply;
  } catch (error) {
    if (!(error instanceof Stale)) throw error;
    const screened = (await npcState(db, seat, command.actorId)) === 'hidden';
    const ledger = await viewPlayLedger(db, seat, screened);
    // The move that took this one's place is shown, since its own reply may have been lost.
    const made =
      ledger &&
      (await db.play.findFirst({
        where: { ledgerId: ledger.id },
        orderBy: { seq: 'asc' },
        skip: command.moves,
        select: { id: true },
      }));
    return { ledger, play: made ? await viewPlay(db, made.id) : undefined, stale: error.message };
  }
}

/** The rejection goes in the ledger of the member who made the move, and takes back what the move changed. */
export async function rejectMove(
  runtime: Runtime,
  seat: Seat,
  id: number,
  reason: string,
): Promise<{ stale?: string }> {
  const rejected = await transact(runtime.db, async (tx, announce) => {
    const where = { id, campaignId: seat.campaignId, nameId: null };
    const play = await tx.play.findFirst({ where, include: { ledger: true } });
    if (!play) throw notFound('roll');
    if (
      (await tx.play.updateMany({ where: { id, rejection: null }, data: { rejection: reason } })).count === 0
    )
      return false;
    const { seq, ledgerId } = play;
    const ledger = await tx.ledger.findUniqueOrThrow({ where: { id: ledgerId } });
    await appendToPlay(tx, ledger, [{ kind: 'reject-move', target: seq }], stampFor(seat));
    await tx.roll.updateMany({ where: { ledgerId, seq: seq + 1 }, data: { verdict: 'rejected' } });
    announce(newsOf(play, play.ledger.screened, await takeBackChanges(tx, play)));
    return true;
  });
  if (!rejected) return { stale: 'That roll has already been rejected.' };
  postPlay(runtime, seat, id, 'rejected');
  return {};
}
