import { packHash, packText } from '@/lib/engine/hashes';
import type { Pack } from '@/lib/engine/pack';
import { pin, type Game, type System } from '@/lib/engine/system';
import { draftOf, sizeOfGame } from '@/lib/language/game-packs';
import { customSystem, soundGame } from '@/lib/language/load';
import { hashOfText } from '@/lib/ledger/chain';
import type { HouseValues } from '@/lib/ledger/file';
import { checkPackSize } from '@/lib/packs/inspect';
import { Refusal } from '@/lib/refusal';
import type { Seat } from '../../access/seats';
import { transact, type Db } from '../../db/transact';
import { inTimeSlice, pauseForRequests } from '../../pauses';
import { THROTTLES } from '../../throttle';
import { packCache, withinPackLimit } from '../rules/stored-packs';
import { conflict, readPacks, replaceDraft, retryOnDraftChange, type Editors, type Packs } from './drafts';
import { checkToPublish } from './publish-check';

const NO_GAME_FILE = 'Only a campaign of “Your own game” has a game file.';

/** Reading a text cannot pause, so it is throttled by its size. */
export const countReading = (userId: string, text: string, times = 1): Promise<void> =>
  THROTTLES.gameFiles.take(userId, times * Math.ceil(sizeOfGame(text) / 1024));

async function readText(userId: string, text: string): Promise<Pack> {
  await countReading(userId, text);
  const draft = await inTimeSlice(() => draftOf(text));
  await pauseForRequests();
  checkPackSize(Buffer.byteLength(packText(draft)));
  return draft;
}

/** The rules that a new campaign begins with. A game file is checked as it is for publishing. */
export async function firstGame(
  userId: string,
  system: System,
  houseRules: HouseValues,
  text?: string,
): Promise<Game> {
  if (text === undefined || text === system.pack.text) return pin(system, houseRules);
  if (!system.describedBy) throw new Refusal(NO_GAME_FILE);
  await THROTTLES.packChecks.take(userId);
  await countReading(userId, text, 2);
  const game = pin(await inTimeSlice(() => customSystem(soundGame(text))), houseRules);
  const { pack } = game.rules;
  checkPackSize(Buffer.byteLength(packText(pack)));
  await checkToPublish(game.system, pack, game.rules.houseRules);
  packCache.set(packHash(pack), pack);
  return game;
}

/** Keeps any text as the draft of a GM's own game, in place of the one that was read. */
export async function storeText(db: Db, seat: Seat, packs: Packs, text: string): Promise<Packs> {
  const { campaignId } = seat;
  if (text === (packs.draft ?? packs.published).text) return packs;
  const draft = text === packs.published.text ? null : await readText(seat.userId, text);
  const editors: Editors = draft ? { text: [...new Set([...(packs.editors.text ?? []), seat.id])] } : {};
  await transact(db, async (tx, announce) => {
    await withinPackLimit(tx, campaignId, () => replaceDraft(tx, campaignId, packs, { draft, editors }));
    announce({ scope: 'pack', campaignId });
  });
  return { ...packs, draft, editors };
}

/** `base` is the hash of the text that the edit began from. A retry finds its own edit there, and succeeds. */
export function writeGame(db: Db, seat: Seat, text: string, base: string): Promise<Packs> {
  return retryOnDraftChange(async () => {
    const packs = await readPacks(db, seat.campaignId);
    const was = (packs.draft ?? packs.published).text;
    if (was === undefined) throw new Refusal(NO_GAME_FILE);
    if (text !== was && base !== hashOfText(was))
      throw conflict('The game has been changed elsewhere since you opened it.');
    return storeText(db, seat, packs, text);
  });
}
