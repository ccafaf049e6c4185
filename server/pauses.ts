import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Pausing } from '@/lib/pauses';

/** Long enough for a whole request, which takes several turns of the event loop. */
const PAUSE_MS = 5;

const TURN_MS = 5;

/** Between two long steps, so that other people's requests are served. Awaiting SQLite does not let them in. */
export const yieldToEventLoop = (): Promise<void> => setImmediate();

/** The same between a few very long steps, such as those on a large pack. */
export const pauseForRequests = (): Promise<void> => sleep(PAUSE_MS);

/** All long work shares one time slice, or each call of a batch would take its own, one after another. */
let turnBegan: number | undefined;

/** A piece that cannot be split may run this long, as reading a game file does. All long work then rests for as long again. */
const LONG_PIECE_MS = 200;

let restEnds = 0;

const isSliceUsed = (): boolean => turnBegan !== undefined && performance.now() - turnBegan > TURN_MS;

/** Does one piece of some long work. If the time slice is used up, other requests are served first. */
export async function inTimeSlice<Result>(piece: () => Result): Promise<Result> {
  for (let rest; (rest = restEnds - performance.now()) > 0 || isSliceUsed();)
    await (rest > 0 ? sleep(rest) : yieldToEventLoop());
  if (turnBegan === undefined) {
    turnBegan = performance.now();
    void yieldToEventLoop().then(() => (turnBegan = undefined));
  }
  const began = performance.now();
  try {
    return piece();
  } finally {
    const took = performance.now() - began;
    if (took > LONG_PIECE_MS) restEnds = performance.now() + took;
  }
}

export async function withPauses<Result>(steps: Pausing<Result>): Promise<Result> {
  for (;;) {
    const step = await inTimeSlice(() => steps.next());
    if (step.done) return step.value;
  }
}
