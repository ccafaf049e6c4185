import { rollFaces } from '@/lib/dice/roll';
import { replay } from '@/lib/engine/replay';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { query } from './api';
import { execute } from './database';

export const characterOn = (page) => new URL(page.url()).pathname.split('/').at(-1);

async function rollsDue(page, characterId, value) {
  const { turn } = await query(page, 'character.get', { characterId });
  if (value === undefined) return turn.rolls;
  const { standing } = verify(await query(page, 'character.file', { characterId }), SYSTEMS).character;
  const answers = new Map(standing.answers).set(turn.step, { kind: 'answer', step: turn.step, value });
  return replay({ ...standing, answers }).batch;
}

/**
 * Steers the next roll of the character on screen, as only a host can: it reads the key from the test server's
 * database, and has the browser draw a nonce that suits. `wanted` gets each roll's sum of faces, by step. `answer` is
 * the option that will be chosen with the same press.
 */
export async function loadDice(page, server, wanted, answer = undefined) {
  const characterId = characterOn(page);
  const rolls = await rollsDue(page, characterId, answer);
  const [{ secretKey }] = await execute(server, 'SELECT secretKey FROM Ledger WHERE id = ?', characterId);

  for (let tried = 0; tried < 200_000; tried++) {
    const nonce = tried.toString(16).padStart(32, '0');
    const sums = rolls.map(({ step, dice }) => [
      step,
      rollFaces(secretKey, nonce, step, dice).reduce((sum, face) => sum + face),
    ]);
    if (!wanted(Object.fromEntries(sums))) continue;
    return page.evaluate(
      (bytes) => {
        const honest = crypto.getRandomValues;
        crypto.getRandomValues = (array) => {
          crypto.getRandomValues = honest;
          array.set(bytes);
          return array;
        };
      },
      [...Buffer.from(nonce, 'hex')],
    );
  }
  throw new Error('No nonce gives such a roll');
}
