import { replayOf } from '@/lib/engine/character/character';
import { Refusal } from '@/lib/refusal';
import { confirmAccess } from '../../db/transact';
import type { CommandContext } from '../character/command-context';
import { sendCommand, type Outcome } from '../character/commands';
import { involving, otherOf } from '../character/stored-connections';

export async function takeBenefit(context: CommandContext, connection: string, id: string): Promise<Outcome> {
  const { runtime, characterId } = context;
  const row = await runtime.db.connection.findFirst({
    where: { id: connection, state: 'accepted', ...involving(characterId) },
  });
  if (!row) {
    // It may have ended because the caller has just been removed.
    await confirmAccess(runtime.db);
    throw new Refusal('Only a connection that has been accepted, and has not ended, earns a benefit.');
  }
  return sendCommand(context, { kind: 'benefit', connection, with: otherOf(row, characterId), id });
}

/** So that another can be chosen. Once the character is submitted, only one that no longer applies can be. */
export const giveBackBenefit = (context: CommandContext, target: number): Promise<Outcome> =>
  sendCommand(context, (character) => {
    if (character.status !== 'draft' && replayOf(character).earned.some(({ entry }) => entry.seq === target))
      throw new Refusal('A benefit can be chosen again only before the character is submitted.');
    return [{ kind: 'remove-benefit', target }];
  });
