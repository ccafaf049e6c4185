import { setImmediate } from 'node:timers/promises';
import { carryHouseRules } from '@/lib/engine/house-rules';
import type { Pack } from '@/lib/engine/pack';
import { systemFor, type Game } from '@/lib/engine/system';
import { checkingGame } from '@/lib/language/check';
import { problemAtLine } from '@/lib/language/mistake';
import { checkPackPausing } from '@/lib/packs/check';
import { problemInWords, workbookOf } from '@/lib/packs/inspect';
import { untilTold } from '@/lib/pauses';
import { Refusal } from '@/lib/refusal';

/** A time limit, since the check's own count of its work misses some of what a procedure does. */
const CHECK_MS = 10_000;

/** Refuses a draft with its first problem, under the house rules that the campaign would then have. */
export async function checkToPublish({ system, rules }: Game, draft: Pack): Promise<void> {
  const deadline = performance.now() + CHECK_MS;
  const pause = (): Promise<boolean> => setImmediate(performance.now() > deadline);
  if (draft.text === undefined) {
    const [problem] = (await checkPackPausing(system, draft, rules.houseRules, pause)).problems;
    if (problem) throw new Refusal(problemInWords(workbookOf(system.packSchema, draft), problem));
    return;
  }
  const houseRules = carryHouseRules(
    system.houseRules,
    systemFor(system, draft).houseRules,
    rules.houseRules,
  );
  await pause();
  const [problem] = (await untilTold(checkingGame(draft.text, houseRules), pause)).problems;
  if (problem) throw new Refusal(problemAtLine(problem));
}
