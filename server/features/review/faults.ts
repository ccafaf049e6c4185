import { withGames, type Character } from '@/lib/engine/character/character';
import { faultMetBy } from '@/lib/engine/character/fault';
import { perform } from '@/lib/engine/character/perform';
import { rulesHashOf, type Game } from '@/lib/engine/system';
import { Refusal, Stale } from '@/lib/refusal';
import { stampFor, type Seat } from '../../access/seats';
import type { Db } from '../../db/transact';
import { yieldToEventLoop } from '../../pauses';
import { NAMED, summarise, type CharacterSummary } from '../character/character-list';
import type { CommandContext } from '../character/command-context';
import { sendCommand } from '../character/commands';
import { currentGame } from '../rules/campaign-rules';

export interface Resumed {
  /** The characters that were moved to the current rules. */
  moved: string[];
  /** Those that were left as they are. */
  waiting: { characterId: string; why: string }[];
}

const AT_ONCE = 100;

/** The lives that wait at a fault in their game, the latest first. */
export async function listFaults(db: Db, campaignId: string): Promise<CharacterSummary[]> {
  const rows = await db.character.findMany({
    where: { campaignId, fault: { not: null } },
    orderBy: { updatedAt: 'desc' },
    take: AT_ONCE,
    include: NAMED,
  });
  return rows.map(summarise);
}

/** A character can be moved only so many times, so no move is spent on rules that leave it waiting. */
function checkMended(character: Character, game: Game, seat: Seat): void {
  const rules = rulesHashOf(game);
  if (!faultMetBy(character)) throw new Refusal('It no longer waits at a fault.');
  if (rules === rulesHashOf(character.standing.game))
    throw new Refusal('It is on the current rules already. Publish the mended game first.');
  const fault = faultMetBy(perform(withGames(character, [game]), { kind: 'repin', rules }, stampFor(seat)));
  if (fault) throw new Refusal(`It meets a fault under the current rules too. ${fault}`);
}

/** Moves each waiting life that can then go on to the rules that the GM saw, in a command of its own. */
export async function resumeLives(
  { runtime, seat }: Omit<CommandContext, 'characterId'>,
  rules: string,
): Promise<Resumed> {
  const game = await currentGame(runtime.db, seat.campaignId);
  if (rulesHashOf(game) !== rules) throw new Stale('The campaign’s rules have changed since you saw them.');
  const result: Resumed = { moved: [], waiting: [] };
  for (const { id: characterId } of await listFaults(runtime.db, seat.campaignId)) {
    try {
      const { stale } = await sendCommand({ runtime, seat, characterId }, (character) => {
        checkMended(character, game, seat);
        return [{ kind: 'repin', rules }];
      });
      if (stale) result.waiting.push({ characterId, why: stale });
      else result.moved.push(characterId);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.waiting.push({ characterId, why: error.message });
    }
    await yieldToEventLoop();
  }
  return result;
}
