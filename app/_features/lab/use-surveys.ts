import { useEffect, useState } from 'react';
import type { Survey } from '@/lib/lab/simulate/survey';
import { SIDE_NAMES } from '../house-rules/lab-link';
import type { Job, News } from './worker';

interface Progress {
  /** How many characters have been played, on both sides together. */
  done: number;
  surveys?: [Survey, Survey];
  problem?: string;
}

const LOST = 'The lab could not be loaded. Check your connection, then run it again.';

/** Runs each job in its own worker. Unmounting, or passing other jobs, terminates them. */
export function useSurveys(jobs: readonly Job[]): Progress {
  const [latest, setLatest] = useState<Partial<Record<number, News>>>({});

  useEffect(() => {
    const workers = jobs.map((job, side) => {
      const worker = new Worker(new URL('./worker.ts', import.meta.url));
      function hear(news: News): void {
        setLatest((before) => ({ ...before, [side]: news }));
        if ('problem' in news) end();
      }
      worker.onmessage = ({ data }: MessageEvent<News>) => hear(data);
      worker.onerror = () => hear({ problem: LOST });
      worker.postMessage(job);
      return worker;
    });
    const end = (): void => workers.forEach((worker) => worker.terminate());
    return end;
  }, [jobs]);

  const sides = jobs.map((_, side) => latest[side] ?? { done: 0 });
  const [a, b] = sides.map((news) => ('survey' in news ? news.survey : undefined));
  const [problem] = sides.flatMap((news, side) =>
    'problem' in news ? `Side ${SIDE_NAMES[side]} cannot be played. ${news.problem}` : [],
  );
  return {
    done: sides.reduce((sum, news, side) => sum + ('done' in news ? news.done : (jobs[side]?.count ?? 0)), 0),
    surveys: a && b && [a, b],
    problem,
  };
}
