import type { Pack } from '@/lib/engine/pack';
import { validPack } from '@/lib/packs/check';
import { simulate } from '@/lib/lab/simulate';
import type { Survey } from '@/lib/lab/simulate/survey';
import { pin } from '@/lib/engine/system';
import type { HouseValues } from '@/lib/ledger/file';
import { findSystem } from '@/lib/systems';

export interface Job {
  system: string;
  houseRules: HouseValues;
  /** Left out for the built-in one. */
  pack?: Pack;
  seed: string;
  count: number;
}

export type News = { done: number } | { survey: Survey } | { problem: string };

const REPORT_EVERY = 250;

const tell = (news: News): void => postMessage(news);

addEventListener('message', ({ data: { houseRules, pack, seed, count, ...job } }: MessageEvent<Job>) => {
  try {
    const system = findSystem(job.system);
    // Validate the pack first: a draft may be unchecked, and a procedure assumes a valid one.
    const game = pin(system, houseRules, pack && validPack(system, pack, houseRules));
    tell({ survey: simulate(game, seed, count, (done) => done % REPORT_EVERY === 0 && tell({ done })) });
  } catch (error) {
    tell({ problem: (error as Error).message });
  }
});
