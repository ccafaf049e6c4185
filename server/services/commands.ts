import { commitmentTo } from '@/lib/dice/roll';
import type { Character } from '@/lib/engine/review/character';
import type { Act } from '@/lib/engine/review/decide';
import { perform } from '@/lib/engine/review/perform';
import { reasonId } from '@/lib/ledger/file';
import { Stale } from '@/lib/refusal';
import { transact, type Queries } from '../db/transact';
import type { Runtime } from '../runtime';
import type { Seat } from './access';
import { viewCharacter, type CharacterView } from './character-views';
import { entryRows, loadCharacter, newKey, remember, stampFor, summaryOf, tipOf } from './ledgers';
import { announce } from './live';

/** An act as a client may ask for it. For a roll, the keys are the server's to add. */
export type Command =
  Exclude<Act, { kind: 'roll' }> | { kind: 'roll'; step: string; commitment: string; nonce: string };

export interface Outcome {
  character: CharacterView;
  /** Set when the command came too late and changed nothing: says what had moved on. */
  stale?: string;
}

/** The act, and the key that the ledger holds after it. */
function withKeys(command: Command, character: Character, secretKey: string): { act: Act; nextKey: string } {
  if (command.kind !== 'roll') return { act: command, nextKey: secretKey };
  const { step, commitment, nonce } = command;
  if (commitment !== character.commitment) throw new Stale('That roll has already been made, and stands.');
  const nextKey = newKey();
  return { act: { kind: 'roll', step, key: secretKey, nonce, commit: commitmentTo(nextKey) }, nextKey };
}

async function store(
  tx: Queries,
  seat: Seat,
  id: string,
  command: Command,
  reason?: string,
): Promise<{ character: Character; ownerId: string }> {
  const ledger = await tx.ledger.findUniqueOrThrow({ where: { id } });
  const before = await loadCharacter(tx, ledger);
  const { act, nextKey } = withKeys(command, before, ledger.secretKey);
  const character = perform(before, act, stampFor(seat));

  await tx.entry.createMany({ data: entryRows(character, ledger.length) });
  if (reason) await tx.text.create({ data: { ledgerId: id, id: reasonId(ledger.length), value: reason } });
  const { length, head } = tipOf(character);
  await tx.ledger.updateMany({ where: { id }, data: { length, head, secretKey: nextKey } });
  const { ownerId } = await tx.character.update({
    where: { id },
    data: summaryOf(character),
    select: { ownerId: true },
  });
  return { character, ownerId };
}

/** The one path for every change to a ledger: load, decide, store, and only then tell anyone. */
export async function runCommand(
  context: { runtime: Runtime; seat: Seat; characterId: string },
  command: Command,
  reason?: string,
): Promise<Outcome> {
  const { runtime, seat, characterId: id } = context;
  try {
    const { character, ownerId } = await transact(runtime.db, (tx) => store(tx, seat, id, command, reason));
    remember(character);
    await announce(runtime, seat.campaignId, { id, ownerId });
  } catch (error) {
    if (!(error instanceof Stale)) throw error;
    return { character: await viewCharacter(runtime.db, id), stale: error.message };
  }
  return { character: await viewCharacter(runtime.db, id) };
}
