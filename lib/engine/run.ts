import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { playAwards, type AwardEntry } from './awards';
import { Life } from './life';
import { described, type Prompt, type Steps } from './prompts';
import type { Game } from './system';

/** Gives the faces for a roll or the answer to a question, or nothing to stop the procedure there. */
export type Responder = (prompt: Prompt, life: Life) => unknown;

export interface Run {
  life: Life;
  /** Where the procedure has stopped. None once it has ended. */
  prompt?: Prompt;
  /** Puts the prompt to another responder, and goes on with the same life. It may be called once. */
  resume?(respond: Responder): Run;
}

/** The awards to play: after the procedure, or in its place on a copy of a life that is complete. */
interface Growing {
  awards?: readonly AwardEntry[];
  from?: Life;
}

/** Runs a game's procedure until it ends or gets no reply. Replies are not validated here. */
export function run({ system, rules }: Game, responder: Responder, { awards, from }: Growing = {}): Run {
  const life = from?.copy() ?? new Life(rules.pack.tables, rules.houseRules, rules.revision);
  function* growing(entries: readonly AwardEntry[]): Steps {
    if (!from) yield* system.procedure(life);
    yield* playAwards(system, life, entries);
  }
  const steps = awards ? growing(awards) : system.procedure(life);
  const answered = new Set<string>();
  let next = steps.next();

  function resume(respond: Responder): Run {
    while (!next.done) {
      const prompt = next.value;
      if (answered.has(prompt.step)) throw new Error(`${system.name} asks for ${prompt.step} twice`);
      if (answered.size === LIMITS.prompts)
        throw new Refusal(`A life has at most ${counted(LIMITS.prompts, 'step')}.`);
      const reply = respond(prompt, life);
      if (reply === undefined) return { life, prompt: described(prompt), resume };
      answered.add(prompt.step);
      life.cause = prompt.step;
      life.steps++;
      next = steps.next(reply);
    }
    return { life };
  }
  return resume(responder);
}
