import type { HouseValues } from '@/lib/ledger/file';
import { untilTold, withoutPauses } from '@/lib/pauses';
import { Refusal } from '@/lib/refusal';
import type { Pack } from '@/lib/engine/pack';
import type { System } from '@/lib/engine/system';
import { workbookOf, firstOf, problemInWords, problemsPausing } from './inspect';
import type { Problem } from './problem';
import { withSources } from './sources';
import { Playtest } from './playtest';
import { invisibleNames } from './invisible-names';
import { importDraft } from './upgrade';
import { warningsIn } from './warnings';

export interface Report {
  /** Any one of them keeps the pack from being published. */
  problems: Problem[];
  warnings: Problem[];
  /** How many characters were playtested. 0 while any table has a problem. */
  lives: number;
}

function* checking(
  system: System,
  draft: Pack,
  houseRules?: HouseValues,
): Generator<void, Report, boolean | void> {
  const workbook = workbookOf(system.packSchema, draft);
  const problems = yield* problemsPausing(system.packSchema, draft);
  if (problems.length === 0) problems.push(...(yield* invisibleNames(workbook)));
  yield;
  const warnings = firstOf(warningsIn(workbook));
  yield;
  const playtest = new Playtest();
  const stuck = problems.length === 0 && (yield* playtest.play(system, draft, houseRules));
  return {
    problems: stuck ? [stuck] : problems,
    warnings: [...warnings, ...playtest.warnings.values()],
    lives: playtest.lives,
  };
}

/** Runs every check on a pack that has passed `parseDraft`. The same pack and rules always get the same report. */
export const checkPack = (system: System, draft: Pack, houseRules?: HouseValues): Report =>
  withoutPauses(checking(system, draft, houseRules));

/** Parses and checks an imported pack. Throws a refusal that names its first problem. */
export function validPack(system: System, input: unknown, houseRules?: HouseValues): Pack {
  const pack = withSources(system.pack, importDraft(system, input));
  const [problem] = checkPack(system, pack, houseRules).problems;
  if (problem) throw new Refusal(problemInWords(workbookOf(system.packSchema, pack), problem));
  return pack;
}

/**
 * `checkPack` with a pause between lives, so that it does not block a page or the server. If `pause` resolves to true,
 * the playtest stops early.
 */
export const checkPackPausing = (
  system: System,
  draft: Pack,
  houseRules: HouseValues,
  pause: () => Promise<boolean | void>,
): Promise<Report> => untilTold(checking(system, draft, houseRules), pause);
