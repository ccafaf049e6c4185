import type { Steps } from '@/lib/engine/prompts';
import type { Ahead, Run, Step } from '../run';

export const NO_STEPS: Step = { run: () => undefined, firstRoll: () => null };

function firstRollFrom(steps: readonly Step[], start: number, run: Run): string | null | undefined {
  for (let place = start; place < steps.length; place++) {
    run.spend(1);
    const own = steps[place]?.firstRoll?.(run);
    if (own !== null) return own;
  }
  return null;
}

/** Steps in order. Until one asks for something no generator is made, which would be most of their cost. */
export function inTurn(steps: readonly Step[]): Step {
  const [first, second] = steps;
  if (!first || !second) return first ?? NO_STEPS;
  const after = steps.map(
    (_, place): Ahead =>
      (run) =>
        firstRollFrom(steps, place + 1, run),
  );
  function* from(run: Run, begun: Steps, place: number): Steps {
    yield* begun;
    for (; place < steps.length; place++) {
      const asking = steps[place]?.run(run, after[place]);
      if (asking) yield* asking;
    }
  }
  return {
    run(run) {
      for (let place = 0; place < steps.length; place++) {
        const asking = steps[place]?.run(run, after[place]);
        if (asking) return from(run, asking, place + 1);
      }
    },
    firstRoll: (run) => firstRollFrom(steps, 0, run),
  };
}
