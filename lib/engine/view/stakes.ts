import { rulesChanged, type RuleChanged } from '../house-rules';
import { replay } from '../replay';
import type { Character } from '../review/character';
import { NO_MARGINS, type Margins, type Sheet } from '../sheet';
import { logOf, titleOf, type AnswerLine, type Fate, type RollLine } from './log';
import { sheetChanges, type SheetChange } from './sheet-changes';

type Played = RollLine | AnswerLine;

/** What an act would do to a life, for a GM to see before confirming it. */
export interface Stakes {
  /** What would no longer count, as it reads now. */
  lost: Played[];
  /** What would be set aside, to come back wherever it still fits. */
  kept: Played[];
  /** The house rules that would differ. */
  rules: RuleChanged[];
  /** Where the life would be unfinished, the sheet is as the player would find it on going back in. */
  sheet: SheetChange[];
  /** The prompt that the player would meet next. None, if the life would be complete. */
  resumesAt?: string;
  /** Whether it takes a submission back. */
  unsubmits: boolean;
}

function sheetOf({ standing }: Character, margins: Margins): Sheet {
  const { life } = replay(standing);
  return standing.game.system.sheet(life.values, life.tables, margins);
}

export function stakesOf(before: Character, after: Character, margins: Margins = NO_MARGINS): Stakes {
  const { system, rules } = before.standing.game;
  const then = logOf(after, {});
  const fateThen = (seq: number): Fate | undefined => {
    const line = then[seq];
    return line && 'fate' in line ? line.fate : undefined;
  };
  const counting = logOf(before, {}).flatMap((line) =>
    'fate' in line && (line.fate === 'standing' || line.fate === 'kept') && fateThen(line.seq) !== 'standing'
      ? [line]
      : [],
  );
  const { prompt } = replay(after.standing);
  return {
    lost: counting.filter(({ seq }) => fateThen(seq) !== 'kept'),
    kept: counting.filter(({ seq }) => fateThen(seq) === 'kept'),
    rules: rulesChanged(system.houseRules, rules.houseRules, after.standing.game.rules.houseRules),
    sheet: sheetChanges(sheetOf(before, margins), sheetOf(after, margins)),
    resumesAt: prompt && titleOf({ prompt }),
    unsubmits: before.status === 'submitted' && after.status === 'draft',
  };
}
