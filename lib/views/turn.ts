import { oddsIn, percentOf } from '@/lib/dice/odds';
import { waysOf } from '@/lib/dice/ways';
import type { Answer } from '@/lib/ledger/entries';
import type { Figure } from '@/lib/engine/figures';
import { rulesInForce, type RuleInForce } from '@/lib/engine/house-rules';
import type { Chapter } from '@/lib/engine/life';
import { promptCaveats, type SourceMark } from '@/lib/packs/marks';
import { answerProblem, type Question } from '@/lib/engine/prompts';
import { modifierOf, type Roll, type RollRow } from '@/lib/engine/prompts/roll';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { undoable } from '@/lib/engine/character/undo';

export interface RollView extends Pick<
  Roll,
  'step' | 'title' | 'name' | 'help' | 'dice' | 'reading' | 'modifiers'
> {
  /** `odds` is an exact fraction, such as `5/36`. */
  rows: (RollRow & { odds: string; percent: string })[];
}

interface TurnBase {
  step: string;
  chapter: Chapter;
  houseRules: RuleInForce[];
  /** The tables behind the prompt that are not the game's own. */
  caveats: SourceMark[];
  figures: Figure[];
  /** How many choices the next roll puts beyond undo. */
  locks: number;
}

export interface RollTurn extends TurnBase {
  kind: 'roll';
  rolls: RollView[];
}

export interface QuestionTurn extends TurnBase {
  kind: 'question';
  question: Question;
  /** Whether `previewOf` can say what a half-made answer leads to. */
  previews: boolean;
  /** An undone or voided answer to this step, to prefill the form, and why it is no longer valid. */
  previous?: { value: Answer; problem?: string };
}

/** The next prompt, with all that a page needs to show it. */
export type Turn = RollTurn | QuestionTurn;

/** Merges neighbouring rows that have the same result. */
function joinRows(rows: readonly RollRow[]): RollRow[] {
  const joined: RollRow[] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    if (last?.label === row.label && last.detail === row.detail && last.tone === row.tone) last.to = row.to;
    else joined.push({ ...row });
  }
  return joined;
}

function rollView(spec: Roll): RollView {
  const { step, title, name, help, dice, reading, modifiers } = spec;
  const [ways, shift] = [waysOf(spec), modifierOf(spec)];
  const rows = joinRows(spec.rows).map((row) => {
    const odds = oddsIn(ways, (row.from ?? -Infinity) - shift, (row.to ?? Infinity) - shift);
    return { ...row, odds: `${odds.ways}/${odds.outOf}`, percent: percentOf(odds) };
  });
  return { step, title, name, help, dice, reading, modifiers, rows };
}

export function turnOf(character: Character): Turn | undefined {
  const { life, prompt, batch } = replayOf(character);
  if (!prompt || character.status !== 'draft') return undefined;
  const { system, rules } = character.standing.game;
  const base: TurnBase = {
    step: prompt.step,
    chapter: life.chapter,
    houseRules: rulesInForce(system.houseRules, rules.houseRules).filter(
      (rule) => rule.chapter === life.chapter.id,
    ),
    caveats: promptCaveats(character.standing.game, prompt.tables),
    figures: prompt.figures?.() ?? [],
    locks: undoable(character).length,
  };
  if (prompt.kind === 'roll') return { ...base, kind: 'roll', rolls: batch.map(rollView) };

  const last = character.entries.findLast((entry) => entry.kind === 'answer' && entry.step === prompt.step);
  const voided = last && character.fates.get(last.seq)?.kind === 'void';
  const previous =
    last?.kind === 'answer'
      ? { value: last.value, problem: voided ? answerProblem(prompt, last.value) : undefined }
      : undefined;
  // Leave out the tables, which hold all their rows, and the functions, which cannot be sent as JSON.
  const { tables, figures, preview, whyNot, ...question } = {
    preview: undefined,
    whyNot: undefined,
    ...prompt,
  };
  return { ...base, kind: 'question', question, previews: !!preview, previous };
}
