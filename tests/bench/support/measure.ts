export const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/**
 * The median and 95th percentile of each task, in milliseconds. The tasks take turns, in an order that
 * alternates, so that a busy machine slows them alike. `prepare` turns a task into the call to time.
 */
export async function interleave(
  tasks,
  { rounds = 200, warmUp = 20, prepare = (task) => task, now = () => performance.now() } = {},
) {
  const runs = tasks.map((task) => ({ task, times: [] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { task, times } of round % 2 ? runs.toReversed() : runs) {
      const call = await prepare(task);
      const start = now();
      await call();
      if (round >= 0) times.push(now() - start);
    }
  }
  return runs.map(({ times }) => ({ median: quantile(times, 0.5), p95: quantile(times, 0.95) }));
}

/** A figure for `console.table`, which would put a string in quotes. */
export const rounded = (figure) => Number(figure.toFixed(2));

export const figure = (value, decimals = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** In Markdown, for docs/performance.md. The first row holds the headings. */
export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [headings, ...body] = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  const lines = [headings, widths.map((width) => '-'.repeat(width)), ...body];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
