import { rulesChanged, type RuleChanged } from '@/lib/engine/house-rules';
import { replayOf, type ApprovalFate, type Character } from '@/lib/engine/character/character';
import { underWay } from '@/lib/engine/character/phase';
import { EMPTY_SHEET_CONTEXT, type SheetContext, type Sheet } from '@/lib/engine/sheet';
import { adjustmentInWords, dormantAdjustments } from './adjustments';
import { logOf, titleOf, type AnswerLine, type Fate, type RollLine } from './log';
import { sheetChanges, type SheetChange } from './sheet-changes';

type StepLine = RollLine | AnswerLine;

/** What an act would do to a life, for a GM to see before confirming it. */
export interface Impact {
  /** The rolls and choices that would no longer count, as they are now. */
  lost: StepLine[];
  /** Those that would be set aside, and reused wherever they still fit. */
  kept: StepLine[];
  /** In words, the adjustments that would be removed, and those that would stand without applying. */
  adjustments: { removed: string[]; dormant: string[] };
  /** Whether it would go to another revision of its system. */
  revised: boolean;
  /** The house rules that would differ. */
  rules: RuleChanged[];
  /** If the life would be unfinished, the comparison is with the partial sheet that the player would return to. */
  sheet: SheetChange[];
  /** The names of the characters whose connections with this one would end. */
  connections?: string[];
  /** And of those whose shared event is kept, and must come out the same for the connection to last. */
  connectionsAtRisk?: string[];
  /** The prompt that the player would meet next. None, if the life would be complete. */
  resumesAt?: string;
  /** Whether it would turn a submission back into a draft. */
  unsubmits: boolean;
  /** Set if that is an open phase, and not the whole character. */
  growth?: true;
  /** Whether an approved character that is moved to other rules would stay approved. */
  approval?: ApprovalFate;
}

function sheetOf(character: Character, sheetContext: SheetContext): Sheet {
  const { life } = replayOf(character);
  return character.standing.game.system.sheet(life.values, life.tables, sheetContext);
}

export function impactOf(
  before: Character,
  after: Character,
  sheetContext: SheetContext = EMPTY_SHEET_CONTEXT,
): Impact {
  const { rules: older } = before.standing.game;
  const { system, rules } = after.standing.game;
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
  const [was, now] = [underWay(before), underWay(after)];
  const { prompt } = replayOf(now);
  // An adjustment changes the sheet in play, and a verdict that of an open phase.
  const [from, to] = before.standing === after.standing ? [was, now] : [before, after];
  const removed = before.standing.adjustments.filter(({ seq }) => after.fates.has(seq));
  return {
    lost: counting.filter(({ seq }) => fateThen(seq) !== 'kept'),
    kept: counting.filter(({ seq }) => fateThen(seq) === 'kept'),
    adjustments: {
      removed: removed.map((entry) => adjustmentInWords(before, entry)),
      dormant: dormantAdjustments(after).map((entry) => adjustmentInWords(after, entry)),
    },
    revised: older.revision !== rules.revision,
    rules: rulesChanged(system.houseRules, older.houseRules, rules.houseRules),
    sheet: sheetChanges(sheetOf(from, sheetContext), sheetOf(to, sheetContext)),
    resumesAt: prompt && titleOf({ prompt }),
    unsubmits: was.status === 'submitted' && now.status === 'draft',
    growth: after.phase && true,
    approval: after.approvedMoves.get(before.entries.length),
  };
}
