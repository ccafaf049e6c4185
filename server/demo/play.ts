import { PLAIN_ROLL } from '@/lib/engine/play/plain-roll';
import type { Choices } from '@/lib/ledger/play-entries';
import type { CommandContext } from '../features/character/command-context';
import { openPlayLedger, viewPlayLedger } from '../features/play/ledger';
import { listMoves, makeMove, previewMove } from '../features/play/moves';
import { newNonce } from './actor';

interface Roll {
  move: string;
  choices: Choices;
}

const PLAIN: Roll = { move: PLAIN_ROLL.id, choices: { notation: '2d6' } };

/** The rolls of a sheet that can be made with their forms left as they open. */
async function readyRolls({ runtime: { db }, seat, characterId }: CommandContext): Promise<Roll[]> {
  const rolls: Roll[] = [];
  for (const { id: move } of await listMoves(db, seat, characterId)) {
    const preview = await previewMove(db, seat, { actorId: characterId, move, choices: {} });
    if ('dice' in preview && preview.dice.length > 0) rolls.push({ move, choices: {} });
  }
  return rolls;
}

/** Makes one roll from an approved character's sheet under each label. */
export async function rollInPlay(context: CommandContext, labels: readonly string[]): Promise<void> {
  const { runtime, seat, characterId: actorId } = context;
  await openPlayLedger(runtime.db, seat);
  const [roll = PLAIN] = await readyRolls(context);
  for (const label of labels) {
    const { moves = 0, commitment = '' } = (await viewPlayLedger(runtime.db, seat)) ?? {};
    await makeMove(runtime, seat, { ...roll, actorId, label, moves, commitment, nonce: newNonce() });
  }
}
