import { setImmediate } from 'node:timers/promises';
import type { Pausing } from '@/lib/pauses';

const TURN_MS = 20;

/** Between two long steps, so that other people's requests are served. */
export const letOthersIn = (): Promise<void> => setImmediate();

export async function withPauses<Result>(steps: Pausing<Result>): Promise<Result> {
  for (let began = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < TURN_MS) continue;
    await letOthersIn();
    began = performance.now();
  }
}
