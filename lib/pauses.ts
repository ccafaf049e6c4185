/** Long work that yields wherever it can pause, for a caller that has other things to do. */
export type Pausing<Result> = Generator<void, Result, unknown>;

export function withoutPauses<Result>(steps: Pausing<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
