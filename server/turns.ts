import { setImmediate } from 'node:timers/promises';

const TURN_MS = 5;

let turnBegan: number | undefined;

/** For long work on the one thread. Once it has had its turn, this waits while other requests are heard. */
export async function letOthersIn(): Promise<void> {
  while (turnBegan !== undefined && performance.now() - turnBegan > TURN_MS) await setImmediate();
  if (turnBegan !== undefined) return;
  turnBegan = performance.now();
  void setImmediate().then(() => (turnBegan = undefined));
}
