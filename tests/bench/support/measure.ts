const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/**
 * The median and 95th percentile of each task, in milliseconds. The tasks take turns, in an order that
 * alternates, so that a busy machine slows them alike.
 */
export async function interleave(tasks, { rounds = 200, warmUp = 20 } = {}) {
  const runs = tasks.map((task) => ({ task, times: [] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { task, times } of round % 2 ? runs.toReversed() : runs) {
      const start = performance.now();
      await task();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return runs.map(({ times }) => ({ median: quantile(times, 0.5), p95: quantile(times, 0.95) }));
}

/** A figure for `console.table`, which would put a string in quotes. */
export const rounded = (figure) => Number(figure.toFixed(2));
