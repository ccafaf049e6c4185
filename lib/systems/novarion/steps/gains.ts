import type { Steps } from '@/lib/engine/prompts';
import type { Origin } from '@/lib/kit';
import type { Effect } from '../pack/schema';
import type { NovarionLife } from '../rules/traits';
import { EFFECTS } from './effects';

/** An effect, with the step at which it would ask its question. */
export interface Gain extends Origin {
  effect: Effect;
}

/** Each effect asks at the step `ROLL/TYPE`. A second effect of the same type adds `/2`, and so on. */
export const gainsOf = (effects: readonly Effect[], { step, title }: Origin): Gain[] =>
  effects.map((effect, index) => {
    const earlier = effects.slice(0, index).filter(({ type }) => type === effect.type).length;
    return { effect, title, step: `${step}/${effect.type}${earlier ? `/${earlier + 1}` : ''}` };
  });

/** An effect that asks nothing has the roll as its cause, even if it comes after a question. */
export function* applyGains(life: NovarionLife, gains: readonly Gain[], cause = life.cause): Steps {
  for (const gain of gains) {
    life.cause = cause;
    yield* EFFECTS.apply(life, gain.effect, gain);
  }
}
