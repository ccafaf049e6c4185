import { randomUUID } from 'node:crypto';
import { commitmentTo } from '@/lib/dice/roll';
import { refuseConflicts, type Fields } from '@/lib/edits';
import { textsProblem } from '@/lib/engine/prompts/write';
import { open } from '@/lib/engine/character/perform';
import { editableFields } from '@/lib/views/character';
import type { Texts } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { transact } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { NOT_NPC, type Seat } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import type { CommandContext } from './commands';
import { entryRows, loadCharacter, newKey, stampFor, storeTexts, summaryOf, tipOf } from './ledgers';
import { storeRules } from '../rules/pinned-rules';
import { admitAttempt } from '../../access/policy';
import { textsOf } from './stored-character';

/** Starting over is rerolling, so the call names its attempt: a double click gets the same character twice. */
export async function startCharacter(runtime: Runtime, seat: Seat, attempt: number): Promise<{ id: string }> {
  const { campaignId, id: ownerId, userId } = seat;
  const id = await transact(runtime.db, async (tx, announce) => {
    const claimed = await tx.member.updateMany({
      where: { id: ownerId, attempts: attempt - 1 },
      data: { attempts: attempt },
    });
    if (claimed.count === 0) {
      const existing = await tx.character.findFirst({
        where: { campaignId, openerId: ownerId, attempt, ...NOT_NPC },
        select: { id: true },
      });
      if (!existing) throw new Refusal(`Attempts are numbered in order, and ${attempt} is not your next.`);
      return existing.id;
    }
    await admitAttempt(tx, seat, attempt);

    const game = await currentGame(tx, campaignId);
    const secretKey = newKey();
    const opened = randomUUID();
    const character = open(
      game,
      { character: opened, origin: 'campaign', attempt, commit: commitmentTo(secretKey) },
      stampFor(seat),
    );
    await storeRules(tx, game);
    await tx.ledger.create({ data: { ...tipOf(character), campaignId, secretKey } });
    await tx.entry.createMany({ data: entryRows(opened, character.entries) });
    await tx.character.create({
      data: { id: opened, campaignId, ownerId, openerId: ownerId, ...summaryOf(character) },
    });
    announce({ scope: 'character', campaignId, characterId: opened });
    // The member's other pages must learn the number of the next attempt.
    announce({ scope: 'user', userId });
    return opened;
  });
  return { id };
}

/** Texts lie beside the ledger, so they can change whatever the character's status. `asked` are those of its `write` steps. */
export async function writeTexts(
  { runtime, seat, characterId: id }: CommandContext,
  own: Partial<Texts>,
  asked: Texts,
  seen: Fields = {},
): Promise<void> {
  const { campaignId } = seat;
  await transact(runtime.db, async (tx, announce) => {
    const character = await loadCharacter(tx, await tx.ledger.findUniqueOrThrow({ where: { id } }));
    const problem = textsProblem(
      editableFields(character).filter((field) => field.id in asked),
      asked,
    );
    if (problem) throw new Refusal(problem);
    const stored = await tx.text.findMany({ where: { ledgerId: id } });
    refuseConflicts(textsOf(stored), seen, { ...asked, ...own });
    await storeTexts(tx, id, { ...asked, ...own });
    const { status, npc } = await tx.character.findUniqueOrThrow({
      where: { id },
      select: { status: true, npc: true },
    });
    const inParty = status === 'approved' && !npc;
    announce(
      inParty ? { scope: 'campaign', campaignId } : { scope: 'character', campaignId, characterId: id },
    );
  });
}
