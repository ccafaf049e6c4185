import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Piscina } from 'piscina';
import { ROOT } from '../setup/root.mjs';
import type * as tasks from './print-worker';

type Tasks = typeof tasks;

/** Runs a task in the print worker. The signal aborts it even in the middle of a page. */
export type Printer = <Name extends keyof Tasks>(
  name: Name,
  job: Parameters<Tasks[Name]>[0],
  signal: AbortSignal,
) => ReturnType<Tasks[Name]>;

/** Page layout blocks for seconds, so it runs in a worker thread, which exits when idle. */
export function startPrinter(log: Logger): Printer {
  let pool: Promise<Piscina> | undefined;
  const open = async (): Promise<Piscina> =>
    new (await import('piscina')).Piscina({
      filename: join(ROOT, '.build/cli/print-worker.js'),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    }).on('error', (err) => log.error({ err }, 'The print worker failed'));
  return (name, job, signal) =>
    (pool ??= open()).then((threads) => threads.run(job, { name, signal })) as ReturnType<Tasks[typeof name]>;
}
