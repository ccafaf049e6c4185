import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { Life } from './life';
import type { Prompt } from './prompts';
import type { Game } from './system';

/** Gives the faces for a roll or the answer to a question, or nothing to stop the procedure there. */
export type Responder = (prompt: Prompt, life: Life) => unknown;

/** Runs a game's procedure until it ends or goes unanswered. The responder answers for what it gives. */
export function run({ system, rules }: Game, respond: Responder): { life: Life; prompt?: Prompt } {
  const life = new Life(rules.pack.tables, rules.houseRules, rules.revision);
  const steps = system.procedure(life);
  const asked = new Set<string>();
  for (let next = steps.next(); !next.done;) {
    const prompt = next.value;
    if (asked.has(prompt.step)) throw new Error(`${system.name} asks for ${prompt.step} twice`);
    asked.add(prompt.step);
    if (asked.size > LIMITS.prompts)
      throw new Refusal(`A life has at most ${counted(LIMITS.prompts, 'step')}.`);
    const reply = respond(prompt, life);
    if (reply === undefined) return { life, prompt };
    life.cause = prompt.step;
    next = steps.next(reply);
  }
  return { life };
}
