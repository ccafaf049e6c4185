import { carryHouseRules } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import { validPack } from '@/lib/packs/check';
import { simulate } from '@/lib/lab/simulate';
import type { Survey } from '@/lib/lab/simulate/survey';
import { pin, type Game, type System } from '@/lib/engine/system';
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

function gameOf(system: System, houseRules: HouseValues, pack?: Pack): Game {
  // A draft may be unchecked, and a procedure assumes a valid pack.
  if (!pack || !system.describedBy)
    return pin(system, houseRules, pack && validPack(system, pack, houseRules));
  // The draft of a GM's own game may have other house rules than the published one.
  const own = system.describedBy(pack);
  return pin(own, carryHouseRules(own.houseRules, own.houseRules, houseRules));
}

addEventListener('message', ({ data: { houseRules, pack, seed, count, ...job } }: MessageEvent<Job>) => {
  try {
    const game = gameOf(findSystem(job.system), houseRules, pack);
    tell({ survey: simulate(game, seed, count, (done) => done % REPORT_EVERY === 0 && tell({ done })) });
  } catch (error) {
    tell({ problem: (error as Error).message });
  }
});
