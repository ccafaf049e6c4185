import seedrandom from 'seedrandom';
import { autoAnswer } from '@/lib/engine/prompts';
import { run } from '@/lib/engine/run';

export const autoReply = (prompt, random) =>
  prompt.kind === 'roll'
    ? prompt.dice.map((sides) => 1 + Math.floor(random() * sides))
    : autoAnswer(prompt, random);

/**
 * Plays lives without a ledger. `steer` may answer a question in the automatic player's place, and `watch`
 * sees every prompt with its reply.
 */
export function* lives(game, count, seed, { steer = () => undefined, watch = () => {} } = {}) {
  const random = seedrandom.alea(seed);
  for (let n = 0; n < count; n++) {
    yield run(game, (prompt) => {
      const reply = steer(prompt) ?? autoReply(prompt, random);
      watch(prompt, reply);
      return reply;
    });
  }
}
