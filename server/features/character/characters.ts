import { randomUUID } from 'node:crypto';
import { commitmentTo } from '@/lib/dice/roll';
import { refuseConflicts, type Fields } from '@/lib/edits';
import type { Character } from '@/lib/engine/character/character';
import { rulesHashOf } from '@/lib/engine/system';
import { open, perform } from '@/lib/engine/character/perform';
import { startingAwards } from '@/lib/engine/starting-level';
import { checkEditedTexts } from '@/lib/views/character';
import type { Texts } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import { createLedger, newKey } from '../../db/ledgers';
import { transact, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { NOT_NPC, stampFor, type Seat } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import type { CommandContext } from './command-context';
import { loadCharacter } from './character-cache';
import { crewNews } from './crew-news';
import { summaryOf } from './derived-rows';
import { storeRules } from '../rules/pinned-rules';
import { checkNewAttempt } from '../../access/allowances';
import { readConnections } from './stored-connections';
import { storeTexts, textsOf } from './texts';

/** Stores a new character or NPC of the member's. `secretKey` is the key of its next roll. */
export async function createCharacter(
  tx: Queries,
  { campaignId, id: ownerId }: Seat,
  character: Character,
  secretKey: string,
  texts: Texts = {},
  uncounted = 0,
): Promise<void> {
  const { character: id, attempt, origin } = character.opening;
  const { game } = character.standing;
  await storeRules(tx, game);
  await createLedger(tx, { id, campaignId }, character.entries, secretKey);
  await storeTexts(tx, id, texts);
  await tx.character.create({
    data: {
      id,
      campaignId,
      ownerId,
      openerId: ownerId,
      attempt: attempt + uncounted,
      uncounted,
      npc: origin === 'npc' ? 'hidden' : null,
      brought: character.opening.kind === 'bring',
      rulesHash: rulesHashOf(game),
      ...summaryOf(character, texts),
    },
  });
}

/** Starting over is rerolling, so the call names its attempt: a double click gets the same character twice. */
export async function startCharacter(runtime: Runtime, seat: Seat, attempt: number): Promise<{ id: string }> {
  const { campaignId, id: ownerId, userId } = seat;
  const id = await transact(runtime.db, async (tx, announce) => {
    const counted = await tx.member.updateMany({
      where: { id: ownerId, attempts: attempt - 1 },
      data: { attempts: attempt, countsAs: 0 },
    });
    if (counted.count === 0) {
      const existing = await tx.character.findFirst({
        where: { campaignId, openerId: ownerId, attempt, ...NOT_NPC },
        select: { id: true },
      });
      if (!existing) throw new Refusal(`Attempts are numbered in order, and ${attempt} is not your next.`);
      return existing.id;
    }
    const { uncounted } = await tx.member.findUniqueOrThrow({
      where: { id: ownerId },
      select: { uncounted: true },
    });
    await checkNewAttempt(tx, seat, attempt - uncounted);

    const game = await currentGame(tx, campaignId);
    const secretKey = newKey();
    const opened = randomUUID();
    const begun = open(
      game,
      {
        character: opened,
        origin: 'campaign',
        attempt: attempt - uncounted,
        commit: commitmentTo(secretKey),
      },
      stampFor(seat),
    );
    const character = startingAwards(game.system, seat.policy.startingLevel).reduce(
      (draft, award) => perform(draft, award, stampFor(seat)),
      begun,
    );
    await createCharacter(tx, seat, character, secretKey, {}, uncounted);
    announce({ scope: 'character', campaignId, characterId: opened });
    crewNews(seat, undefined, {
      character,
      ownerId,
      name: '',
      headline: summaryOf(character).headline,
    }).forEach(announce);
    if (seat.policy.holdChapters && seat.role !== 'gm') announce({ scope: 'hold', campaignId });
    // The member's other pages must learn the number of the next attempt.
    announce({ scope: 'user', userId });
    return opened;
  });
  return { id };
}

/** Texts are stored outside the ledger, so they can change whatever the character's status. `asked` are those of its `write` steps. */
export async function writeTexts(
  { runtime, seat, characterId: id }: CommandContext,
  own: Partial<Texts>,
  asked: Texts,
  seen: Fields = {},
): Promise<void> {
  const { campaignId } = seat;
  await transact(runtime.db, async (tx, announce) => {
    const character = await loadCharacter(tx, await tx.ledger.findUniqueOrThrow({ where: { id } }));
    const stored = await tx.text.findMany({ where: { ledgerId: id } });
    checkEditedTexts(character, asked, textsOf(stored));
    refuseConflicts(textsOf(stored), seen, { ...asked, ...own });
    await storeTexts(tx, id, { ...asked, ...own });
    const { status, npc, ...shown } = await tx.character.findUniqueOrThrow({
      where: { id },
      select: { status: true, npc: true, ownerId: true, headline: true },
    });
    if (own.name !== undefined && own.name !== textsOf(stored).name) {
      crewNews(seat, character, { ...shown, character, name: own.name }).forEach(announce);
      for (const partner of await readConnections(tx, id))
        announce({ scope: 'character', campaignId, characterId: partner.with });
    }
    const inParty = status === 'approved' && !npc;
    announce(
      inParty ? { scope: 'campaign', campaignId } : { scope: 'character', campaignId, characterId: id },
    );
  });
}
