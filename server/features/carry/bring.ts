import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { commitmentTo } from '@/lib/dice/roll';
import type { Character } from '@/lib/engine/character/character';
import { perform } from '@/lib/engine/character/perform';
import { rulesHashOf } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import type { EntryOf } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { parse } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { checkNewAttempt } from '../../access/allowances';
import { stampFor, type Seat } from '../../access/seats';
import { newKey } from '../../db/ledgers';
import { transact, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { THROTTLES } from '../../throttle';
import { cacheCharacter } from '../character/character-cache';
import { createCharacter } from '../character/characters';
import { postEntries } from '../character/webhook-posts';
import { currentGame } from '../rules/campaign-rules';
import { storeRules } from '../rules/pinned-rules';
import { pictureInput, portraitFrom } from '../sheets/portraits';
import { mention } from '../webhook/mentions';
import { conditionThatComes, storeCondition } from './condition';
import { copiesOf } from './copies';
import { pinnedGames, textsThatCome, verifiedCharacter } from './read-file';

export interface Source {
  origin: EntryOf<'bring'>['origin'];
  /** Gives a character file, which has yet to be verified. */
  read(): unknown;
}

const withPortrait = z.object({ portrait: pictureInput.optional() });

async function checkRoom(tx: Queries, seat: Seat, character: Character, attempt: number): Promise<void> {
  const { id: openerId, campaignId } = seat;
  const twin = await tx.character.findFirst({
    where: { ...copiesOf(character, campaignId), status: { in: ['draft', 'submitted', 'approved'] } },
    select: { status: true },
  });
  if (twin) {
    throw new Refusal(
      `That character is in this campaign already${twin.status === 'submitted' ? ', and waits for the GM' : ''}.`,
    );
  }
  await checkNewAttempt(tx, seat, attempt);
  if ((await tx.character.count({ where: { openerId, brought: true } })) >= LIMITS.brought)
    throw new Refusal(
      `One member can bring at most ${counted(LIMITS.brought, 'character')} into a campaign.`,
    );
}

async function storeFormerPins(tx: Queries, character: Character): Promise<void> {
  for (const game of pinnedGames(character).filter((each) => each !== character.standing.game)) {
    await storeRules(tx, game);
    await tx.formerPin.create({
      data: { characterId: character.opening.character, rulesHash: rulesHashOf(game) },
    });
  }
}

/** Makes a copy that waits for a GM, as the member's next attempt. The same `order` again gives the same copy. */
export async function bringCharacter(
  runtime: Runtime,
  seat: Seat,
  { origin, read }: Source,
  order: string = randomUUID(),
): Promise<{ id: string }> {
  const { db } = runtime;
  const { campaignId, userId } = seat;
  const id = hashOf(['bring', seat.id, order]).slice(0, 32);
  const isMade = async (tx: Queries): Promise<boolean> => (await tx.character.count({ where: { id } })) > 0;
  if (await isMade(db)) return { id };

  await THROTTLES.brings.take(userId);
  const file = await read();
  const original = await verifiedCharacter(file, (await currentGame(db, campaignId)).system);
  const texts = textsThatCome(original, file);
  const condition = conditionThatComes(original, file, id);
  const { portrait: picture } = parse(withPortrait, file);
  const portrait = picture === undefined ? undefined : await portraitFrom(picture);

  const brought = await transact(db, async (tx, announce) => {
    if (await isMade(tx)) return undefined;
    const { attempts, uncounted } = await tx.member.update({
      where: { id: seat.id },
      data: { attempts: { increment: 1 } },
    });
    const attempt = attempts - uncounted;
    const secretKey = newKey();
    const act = { kind: 'bring', character: id, origin, attempt, commit: commitmentTo(secretKey) } as const;
    const character = perform(original, act, stampFor(seat));
    await checkRoom(tx, seat, character, attempt);
    await createCharacter(tx, seat, character, secretKey, texts, uncounted);
    await storeFormerPins(tx, character);
    await storeCondition(tx, userId, id, condition);
    if (portrait) await tx.portrait.create({ data: { characterId: id, ...portrait } });
    announce({ scope: 'campaign', campaignId });
    return character;
  });
  if (brought) {
    cacheCharacter(brought);
    postEntries(runtime, seat, brought, brought.opening.seq);
    if (seat.posts && seat.role !== 'gm') mention(runtime, seat, { role: 'gm' });
  }
  return { id };
}
