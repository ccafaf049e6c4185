import { withGames } from '@/lib/engine/character/character';
import { applyCommand, type Command } from '@/lib/engine/character/command';
import { perform } from '@/lib/engine/character/perform';
import { openRequests } from '@/lib/engine/character/verdicts';
import { rulesHashOf } from '@/lib/engine/system';
import type { Stamp } from '@/lib/ledger/entries';
import { LIMITS } from '@/lib/limits';
import { Refusal, Stale } from '@/lib/refusal';
import { checkCommand } from '../../access/allowances';
import { stampFor, type Seat } from '../../access/seats';
import { newKey } from '../../db/ledgers';
import type { Db } from '../../db/transact';
import { currentGame } from '../rules/campaign-rules';
import { withoutLostConnections } from './ending-connections';
import { checkHold } from './holding';
import { textsAfterHandOver } from './moving-notes';
import type { StoredCharacter } from './stored-character';

/** Loads the rules that a `repin` names. `seen` is their hash. */
async function withCurrentRules(db: Db, stored: StoredCharacter, seen: string): Promise<StoredCharacter> {
  const game = await currentGame(db, stored.campaignId);
  if (rulesHashOf(game) !== seen) throw new Stale('The campaign’s rules have changed since you saw them.');
  const character = withGames(stored.character, [game]);
  if (character.games.size > Math.max(stored.character.games.size, LIMITS.earlierRules + 1))
    throw new Refusal(`A character can be moved to new rules at most ${LIMITS.earlierRules} times.`);
  return { ...stored, character };
}

function handedOver(stored: StoredCharacter, to: string): StoredCharacter {
  if (stored.ownerId === to) throw new Stale('That member has the character already.');
  return { ...stored, ownerId: to, texts: textsAfterHandOver(stored.texts, stored.ownerId, to) };
}

/** A player who has asked the GM something has chosen to wait for the answer, and is not approved. */
function approvedOnTrust(submitted: StoredCharacter, target: number, stamp: Stamp): StoredCharacter {
  const { character } = submitted;
  if (openRequests(character).length > 0) return submitted;
  return { ...submitted, character: perform(character, { kind: 'approve-on-trust', target }, stamp) };
}

/** A command under the review rules, and then under the campaign's policy. It writes nothing. */
export async function applyInCampaign(
  db: Db,
  seat: Seat,
  stored: StoredCharacter,
  command: Command,
  loaded: StoredCharacter,
): Promise<StoredCharacter> {
  const stamp = stampFor(seat);
  const ready = command.kind === 'repin' ? await withCurrentRules(db, stored, command.rules) : stored;
  const applied = withoutLostConnections(applyCommand(ready, command, stamp, newKey), stamp);
  checkCommand(seat, loaded.character, command);
  await checkHold(db, seat, stored, command);
  if (command.kind === 'hand-over') return handedOver(applied, command.to);
  if (command.kind === 'submit' && seat.policy.mode === 'trust')
    return approvedOnTrust(applied, stored.character.entries.length, stamp);
  return applied;
}
