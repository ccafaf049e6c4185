import { setImmediate } from 'node:timers/promises';
import type { Pack } from '@/lib/engine/pack';
import type { System } from '@/lib/engine/system';
import { checkingGame, type GameReport } from '@/lib/language/check';
import { problemAtLine } from '@/lib/language/mistake';
import type { HouseValues } from '@/lib/ledger/file';
import { checkPackPausing } from '@/lib/packs/check';
import { problemInWords, workbookOf } from '@/lib/packs/inspect';
import type { Pausing } from '@/lib/pauses';
import { Refusal } from '@/lib/refusal';
import { withPauses } from '../../pauses';

/** A time limit, since the check's own count of its work misses some of what a procedure does. */
const CHECK_MS = 10_000;

/** The time runs from when the text has been read, which may have had to wait its turn. */
function* checkingInTime(text: string, houseRules: HouseValues): Pausing<GameReport> {
  const steps = checkingGame(text, houseRules);
  let step = steps.next();
  for (const deadline = performance.now() + CHECK_MS; !step.done;) {
    yield;
    step = steps.next(performance.now() > deadline);
  }
  return step.value;
}

/** Refuses a draft with its first problem. `houseRules` are those that the campaign would then have. */
export async function checkToPublish(system: System, draft: Pack, houseRules: HouseValues): Promise<void> {
  if (draft.text !== undefined) {
    const [problem] = (await withPauses(checkingInTime(draft.text, houseRules))).problems;
    if (problem) throw new Refusal(problemAtLine(problem));
    return;
  }
  const deadline = performance.now() + CHECK_MS;
  const pause = (): Promise<boolean> => setImmediate(performance.now() > deadline);
  const [problem] = (await checkPackPausing(system, draft, houseRules, pause)).problems;
  if (problem) throw new Refusal(problemInWords(workbookOf(system.packSchema, draft), problem));
}
