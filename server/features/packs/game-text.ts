import { packText } from '@/lib/engine/hashes';
import type { Pack } from '@/lib/engine/pack';
import { pin, type Game, type System } from '@/lib/engine/system';
import { draftOf, sizeOfGame } from '@/lib/language/game-packs';
import { hashOfText } from '@/lib/ledger/chain';
import type { HouseValues } from '@/lib/ledger/file';
import { checkPackSize } from '@/lib/packs/inspect';
import { Refusal } from '@/lib/refusal';
import type { Seat } from '../../access/seats';
import { transact } from '../../db/transact';
import { inTimeSlice, pauseForRequests } from '../../pauses';
import type { Runtime } from '../../runtime';
import { THROTTLES } from '../../throttle';
import { withinPackLimit } from '../rules/stored-packs';
import { conflict, readPacks, replaceDraft, retryOnDraftChange, type Packs } from './drafts';
import { checkToPublish } from './publish-check';

const NO_GAME_FILE = 'Only a campaign of “Your own game” has a game file.';

/** Reading cannot pause, so each text is counted by its size, and other requests are served on either side. */
async function readText(userId: string, text: string): Promise<Pack> {
  await THROTTLES.gameFiles.take(userId, Math.ceil(sizeOfGame(text) / 1024));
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
  const game = pin(system, houseRules, await readText(userId, text));
  await checkToPublish(game, game.rules.pack);
  return game;
}

/** Keeps any text as the draft of a GM's own game, unless the text that it was made from has changed meanwhile. */
export function writeGame(
  { db }: Runtime,
  seat: Seat,
  { text, base }: { text: string; base: string },
): Promise<Packs> {
  const { campaignId } = seat;
  return retryOnDraftChange(async () => {
    const packs = await readPacks(db, campaignId);
    const was = (packs.draft ?? packs.published).text;
    if (was === undefined) throw new Refusal(NO_GAME_FILE);
    // A retry finds its own edit there, and succeeds.
    if (text === was) return packs;
    if (base !== hashOfText(was)) throw conflict('The game has been changed elsewhere since you opened it.');
    const draft = text === packs.published.text ? null : await readText(seat.userId, text);
    const editors: Packs['editors'] = draft
      ? { text: [...new Set([...(packs.editors.text ?? []), seat.id])] }
      : {};
    await transact(db, async (tx, announce) => {
      await withinPackLimit(tx, campaignId, () => replaceDraft(tx, campaignId, packs, { draft, editors }));
      announce({ scope: 'pack', campaignId });
    });
    return { ...packs, draft, editors };
  });
}
