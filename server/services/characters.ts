import { randomUUID } from 'node:crypto';
import { commitmentTo } from '@/lib/dice/roll';
import { open } from '@/lib/engine/review/perform';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { transact } from '../db/transact';
import type { Runtime } from '../runtime';
import type { Seat } from './access';
import { currentGame } from './campaigns';
import { entryRows, newKey, stampFor, summaryOf, tipOf } from './ledgers';
import { announce } from './live';
import { storeRules } from './pinned-rules';

/** Starting over is rerolling, so the call names its attempt: a double click gets the same character twice. */
export async function startCharacter(runtime: Runtime, seat: Seat, attempt: number): Promise<{ id: string }> {
  const { campaignId, id: ownerId } = seat;
  const id = await transact(runtime.db, async (tx) => {
    const claimed = await tx.member.updateMany({
      where: { id: ownerId, attempts: attempt - 1 },
      data: { attempts: attempt },
    });
    if (claimed.count === 0) {
      const existing = await tx.character.findFirst({ where: { ownerId, attempt }, select: { id: true } });
      if (!existing) throw new Refusal(`Attempts are numbered in order, and ${attempt} is not your next.`);
      return existing.id;
    }
    if ((await tx.character.count({ where: { campaignId } })) >= LIMITS.characters) {
      throw new Refusal(`A campaign holds at most ${counted(LIMITS.characters, 'character')}.`);
    }

    const game = currentGame(await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } }));
    const secretKey = newKey();
    const opening = {
      character: randomUUID(),
      origin: 'campaign',
      attempt,
      commit: commitmentTo(secretKey),
    } as const;
    const character = open(game, opening, stampFor(seat));
    const rulesHash = character.opening.rules;
    await storeRules(tx, rulesHash, game);
    await tx.ledger.create({ data: { ...tipOf(character), campaignId, secretKey } });
    await tx.entry.createMany({ data: entryRows(character, 0) });
    await tx.character.create({
      data: { id: opening.character, campaignId, ownerId, rulesHash, ...summaryOf(character) },
    });
    return opening.character;
  });
  await announce(runtime, campaignId, { id, ownerId });
  return { id };
}

/** Texts lie beside the ledger, so they can change whatever the character's status. */
export async function writeTexts(
  runtime: Runtime,
  seat: Seat,
  ledgerId: string,
  texts: { name?: string; notes?: string },
): Promise<void> {
  await transact(runtime.db, async (tx) => {
    for (const [id, value] of Object.entries(texts)) {
      if (value === undefined) continue;
      const where = { ledgerId_id: { ledgerId, id } };
      await tx.text.upsert({ where, create: { ledgerId, id, value }, update: { value } });
    }
  });
  await announce(runtime, seat.campaignId, { id: ledgerId, ownerId: seat.id });
}
