import { commitmentTo } from '@/lib/dice/roll';
import { textsProblem } from '@/lib/engine/prompts/write';
import { replay } from '@/lib/engine/replay';
import { knowing, type Character } from '@/lib/engine/character/character';
import type { Act } from '@/lib/engine/character/decide';
import { perform } from '@/lib/engine/character/perform';
import { openRequests } from '@/lib/engine/character/verdicts';
import { rulesHashOf } from '@/lib/engine/system';
import { reasonId, type Texts } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { Refusal, Stale } from '@/lib/refusal';
import type { Db } from '../../db/transact';
import type { Seat } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import type { Decided } from './command-writes';
import { newKey, stampFor } from './ledgers';

/** An act as a client may ask for it. For a roll, the keys are the server's to add. */
export type Command =
  | Exclude<Act, { kind: 'roll' | 'rekey' | 'approve-on-trust' }>
  | { kind: 'roll'; step: string; commitment: string; nonce: string };

/** What lies beside the entries: the reason for the first of them, or the texts of a `write` step. */
export interface Words {
  reason?: string;
  texts?: Texts;
}

async function withCurrentRules(db: Db, seat: Seat, character: Character, seen: string): Promise<Character> {
  const game = await currentGame(db, seat.campaignId);
  if (rulesHashOf(game) !== seen) throw new Stale('The campaign’s rules have changed since you saw them.');
  const moved = knowing(character, [game]);
  if (moved.games.size > Math.max(character.games.size, LIMITS.earlierRules + 1))
    throw new Refusal(`A character can be moved to new rules at most ${LIMITS.earlierRules} times.`);
  return moved;
}

/** A character and the key of its next roll. */
type Keyed = Omit<Decided, 'texts'>;

/** Reads the database, and writes nothing to it. */
export async function carryOut(
  db: Db,
  seat: Seat,
  { character, secretKey }: Keyed,
  command: Command,
): Promise<Keyed> {
  const stamp = stampFor(seat);
  if (command.kind === 'roll') {
    const { step, commitment, nonce } = command;
    if (commitment !== character.commitment) throw new Stale('That roll has already been made, and stands.');
    const nextKey = newKey();
    const act = { kind: 'roll', step, key: secretKey, nonce, commit: commitmentTo(nextKey) } as const;
    return { character: perform(character, act, stamp), secretKey: nextKey };
  }
  const ready =
    command.kind === 'repin' ? await withCurrentRules(db, seat, character, command.rules) : character;
  const next = perform(ready, command, stamp);
  // A player who has asked the GM something has chosen to wait for the answer.
  const trusted =
    command.kind === 'submit' && seat.policy.mode === 'trust' && openRequests(next).length === 0;
  const approval = { kind: 'approve-on-trust', target: character.entries.length } as const;
  return { character: trusted ? perform(next, approval, stamp) : next, secretKey };
}

/** The texts that lie beside the first of the entries that a command has added. */
export function textsFor(after: Character, first: number, { reason, texts = {} }: Words): Texts {
  const { prompt } = replay(after.standing).trail.findLast(({ entry }) => entry.seq === first) ?? {};
  const fields = prompt?.kind === 'write' ? prompt.fields : [];
  const problem = textsProblem(fields, texts);
  if (problem) throw new Refusal(problem);
  return {
    ...Object.fromEntries(fields.map(({ id }) => [id, texts[id] ?? ''])),
    ...(reason && { [reasonId(first)]: reason }),
  };
}
