import seedrandom from 'seedrandom';
import { rollFaces } from '@/lib/dice/roll';
import { autoAnswer } from '@/lib/engine/prompts';
import { covers, totalOf } from '@/lib/engine/prompts/roll';
import { mutate, query, start } from '../browser/support/api';
import { execute } from '../browser/support/database';
import { serverOf } from '../browser/support/server';

/** Scores this high open each career that the pictures show. */
const QUALIFIED = 11;

/** A nonce that brings disaster at the given steps and at no others, so that each run shows much the same lives. */
async function steered(page, { id, turn }, disasters) {
  const [{ secretKey }] = await execute(serverOf(page), 'SELECT secretKey FROM Ledger WHERE id = ?', id);
  const nonces = Array.from({ length: 2_000 }, (_, tried) => tried.toString(16).padStart(32, '0'));
  const suits = (nonce) =>
    turn.rolls.every((roll) => {
      const total = totalOf(roll, rollFaces(secretKey, nonce, roll.step, roll.dice));
      if (roll.step.startsWith('attribute/')) return total >= QUALIFIED;
      const { tone } = roll.rows.find((row) => covers(row, total));
      return (tone === 'disaster') === disasters.includes(roll.step);
    });
  return nonces.find(suits) ?? nonces[0];
}

/** Starts a character, plays it up to a step or to the end, and opens its page. */
export async function live(page, campaignId, { name, until, answers = {}, disasters = [] }) {
  const characterId = await start(page, campaignId);
  if (name) await mutate(page, 'character.write', { characterId, name });
  let character = await query(page, 'character.get', { characterId });
  for (let turn; (turn = character.turn) && turn.step !== until;) {
    const { step, question } = turn;
    const input = question
      ? { value: answers[step] ?? autoAnswer(question, seedrandom(`${name} ${step}`)) }
      : { commitment: character.commitment, nonce: await steered(page, character, disasters) };
    const path = question ? 'character.answer' : 'character.roll';
    ({ character } = await mutate(page, path, { characterId, step, ...input }));
  }
  if (character.turn?.step !== until) throw new Error(`The life never came to ${until}`);
  await page.goto(`/characters/${characterId}`);
  return characterId;
}
