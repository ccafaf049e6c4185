import { planMove } from '@/lib/engine/play/make';
import { PARTY } from '@/lib/engine/play/move';
import { nameIdFrom } from '@/lib/engine/play/names';
import { hashOf } from '@/lib/ledger/chain';
import type { Choices } from '@/lib/ledger/play-entries';
import { isVisible } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import { quoted } from '@/lib/words';
import type { Announce } from '../../db/news';
import { transact, type Db, type Queries } from '../../db/transact';
import { forbidden, notFound, playFilter, stampFor, type Seat } from '../../access/seats';
import { addChanges, holdersOf, refusingByName, takeBackChanges } from '../play/changes';
import type { MoveRecord } from '../play/feed';
import { appendToPlay, ledgerWithRoom } from '../play/ledger';
import { findLines, mayUndo, type LogLine } from './log';
import { quickMoves } from './quick-moves';
import { viewVitals, type VitalsView } from './vitals';

interface ChangeCommand {
  /** Without one, the GM changes the party. */
  actorId?: string;
  move: string;
  choices: Choices;
  /** The name of what it makes. */
  name: string;
  order: string;
}

export interface ChangeOutcome {
  line?: LogLine;
  /** Its actor's, afterwards. */
  vitals: VitalsView | null;
}

const outcomeOf = async (
  tx: Queries,
  seat: Seat,
  which: { id: number } | { nameId: string },
  actorId?: string | null,
): Promise<ChangeOutcome> => ({
  line: (await findLines(tx, seat, which))[0],
  vitals: actorId ? await viewVitals(tx, seat, actorId) : null,
});

function announceChanges(announce: Announce, campaignId: string, holders: readonly string[]): void {
  for (const id of holders)
    announce({ scope: 'condition', campaignId, ...(id !== PARTY && { characterId: id }) });
}

async function storeChange(
  tx: Queries,
  announce: Announce,
  seat: Seat,
  command: ChangeCommand,
  nameId: string,
): Promise<void> {
  const { campaignId } = seat;
  const { actorId, name } = command;
  const { moves, named, screened: hidden } = await quickMoves(tx, seat, actorId);
  // A repeat is recognised only once its sender is known still to have the character.
  if ((await tx.play.count({ where: { nameId } })) > 0) return;
  if (!moves.some(({ id }) => id === command.move))
    throw new Refusal(`The change ${quoted(command.move)} is not open now.`);
  const {
    move,
    choices,
    plan,
    changes = [],
    ...read
  } = await refusingByName(tx, campaignId, async () => {
    const planned = planMove(moves, command.move, command.choices, nameId);
    return { ...planned, ...planned.plan.read([]) };
  });
  if (move.asksName && !isVisible(name)) throw new Refusal('Give it a name.');
  if (changes.length === 0) throw new Refusal('That would change nothing.');

  // Whoever gets something from a hidden NPC may read that they did.
  const screened = hidden && changes.every(({ character }) => character === actorId);
  const ledger = await ledgerWithRoom(tx, seat, screened, true);
  await appendToPlay(tx, ledger, [{ kind: 'move', move: move.id, ...named, choices }], stampFor(seat));
  const account: MoveRecord = { title: plan.title, rolled: false, ...read };
  const { id } = await tx.play.create({
    data: {
      campaignId,
      ledgerId: ledger.id,
      seq: ledger.length,
      committedAt: ledger.length,
      actorId,
      nameId,
      label: move.asksName ? name : '',
      account: JSON.stringify(account),
    },
  });
  await addChanges(tx, { id, campaignId, actorId }, changes);
  announceChanges(announce, campaignId, holdersOf(changes));
}

/**
 * A quick change names no earlier state, so two that are made at once both count. The same `order` counts once. The
 * reply is read in the transaction, so that nothing can fail once it is stored.
 */
export function makeChange(db: Db, seat: Seat, command: ChangeCommand): Promise<ChangeOutcome> {
  const nameId = nameIdFrom(hashOf({ member: seat.id, order: command.order }));
  return transact(
    db,
    async (tx, announce) => {
      await storeChange(tx, announce, seat, command, nameId);
      return outcomeOf(tx, seat, { nameId }, command.actorId);
    },
    { snapshot: true },
  );
}

/** The undo goes in the ledger that holds the change. Undoing it twice is the same as once. */
export function undoChange(db: Db, seat: Seat, id: number): Promise<ChangeOutcome> {
  const { campaignId } = seat;
  return transact(
    db,
    async (tx, announce) => {
      const where = { id, campaignId, ...playFilter(seat) };
      const play = await tx.play.findFirst({ where, include: { ledger: { include: { ledger: true } } } });
      if (!play) throw notFound('change');
      if (!play.nameId) throw new Refusal('A roll cannot be undone. The GM can reject it.');
      if (!mayUndo(seat, play)) throw forbidden('Only whoever made a change, and the GM, can undo it.');
      // It takes what making it took: a character that is still in play, and still theirs.
      await quickMoves(tx, seat, play.actorId ?? undefined);
      if (!play.undoneBy) {
        await tx.play.update({ where: { id }, data: { undoneBy: seat.id } });
        await appendToPlay(tx, play.ledger.ledger, [{ kind: 'undo-move', target: play.seq }], stampFor(seat));
        announceChanges(announce, campaignId, await takeBackChanges(tx, play));
      }
      return outcomeOf(tx, seat, { id }, play.actorId);
    },
    { snapshot: true },
  );
}
