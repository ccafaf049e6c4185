/** Long work as a generator, which yields wherever the caller may pause it to let other work run. */
export type Pausing<Result> = Generator<void, Result, unknown>;

export function withoutPauses<Result>(steps: Pausing<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs work that can be cut short, as it is once `pause` resolves to true. */
export async function untilTold<Result>(
  steps: Generator<void, Result, boolean | void>,
  pause: () => Promise<boolean | void>,
): Promise<Result> {
  let step = steps.next();
  while (!step.done) step = steps.next(await pause());
  return step.value;
}
