/** Long work as a generator, which yields wherever the caller may pause it to let other work run. */
export type Pausing<Result> = Generator<void, Result, unknown>;

export function withoutPauses<Result>(steps: Pausing<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
