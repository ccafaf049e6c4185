import type { Jobs, Reply, Request } from './worker';

const LOST =
  'The part of the page that reads your game could not be loaded. Check your connection, then reload. Your text is kept.';

/** The page's end of a worker, which is started by the first job. */
export class Workshop {
  private worker?: Worker;
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private count = 0;

  do<Job extends keyof Jobs>(
    job: Job,
    ...given: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const id = ++this.count;
    (this.worker ??= this.start()).postMessage({ id, job, given } satisfies Request);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** Jobs that are under way fail. */
  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.values()) reject(new Error(LOST));
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url));
    worker.onerror = () => this.close();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const outcome = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if ('problem' in data) outcome?.reject(new Error(data.problem));
      else outcome?.resolve(data.result);
    };
    return worker;
  }
}

/** Does one job in a worker of its own, which the signal stops. */
export function doAlone<Job extends keyof Jobs>(
  signal: AbortSignal,
  job: Job,
  ...given: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const workshop = new Workshop();
  signal.addEventListener('abort', () => workshop.close());
  return workshop.do(job, ...given).finally(() => workshop.close());
}
