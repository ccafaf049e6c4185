import { setImmediate } from 'node:timers/promises';

const TURN_MS = 5;

let turnBegan: number | undefined;

/** Does one piece of some long work on the one thread. If the turn is used up, other requests are heard first. */
export async function takingTurns<Result>(piece: () => Result): Promise<Result> {
  while (turnBegan !== undefined && performance.now() - turnBegan > TURN_MS) await setImmediate();
  if (turnBegan === undefined) {
    turnBegan = performance.now();
    void setImmediate().then(() => (turnBegan = undefined));
  }
  return piece();
}

/** The same, between the rounds of a loop of queries. */
export const letOthersIn = (): Promise<void> => takingTurns(() => undefined);
