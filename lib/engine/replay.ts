import type { EntryOf, Thrown } from '@/lib/ledger/entries';
import { adjust, type Adjusted } from './adjust';
import type { Change, Chapter, Life } from './life';
import { answerProblem, type Prompt } from './prompts';
import type { Roll } from './prompts/roll';
import { run } from './run';
import type { Game } from './system';

/** The entries that count: those not undone, voided or rejected. */
export interface Standing {
  game: Game;
  /** By `rollId`. */
  rolls: ReadonlyMap<string, Thrown>;
  /** By step. */
  answers: ReadonlyMap<string, EntryOf<'answer'>>;
  adjustments: readonly EntryOf<'adjust'>[];
}

/** An entry, with the prompt that it met and what came of it. */
export interface Moment {
  entry: Thrown | EntryOf<'answer'>;
  /** The rules that it was met under. */
  game: Game;
  prompt: Prompt;
  chapter: Chapter;
  changes: Change[];
}

export interface Replay {
  life: Life;
  /** The entries that were reached, in the order of the life. */
  trail: readonly Moment[];
  /** What the procedure asks next. None once the life is complete. */
  prompt?: Prompt;
  /** The rolls that the next command makes, if the prompt is for a roll. */
  batch: readonly Roll[];
  /** The GM's adjustments that apply. None does until the life is complete. */
  adjusted: readonly Adjusted[];
}

/** A roll is bound to its step and its dice, and not to the table that it was made on. */
export const rollId = ({ step, dice }: Pick<Roll, 'step' | 'dice'>): string => `${step} ${dice.join()}`;

function entryFor({ rolls, answers }: Standing, prompt: Prompt): Moment['entry'] | undefined {
  if (prompt.kind === 'roll') return rolls.get(rollId(prompt));
  const answer = answers.get(prompt.step);
  return answer && !answerProblem(prompt, answer.value) ? answer : undefined;
}

function replayAfresh(standing: Standing): Replay {
  const moments = new Map<string | undefined, Moment>();
  const { life, prompt: next } = run(standing.game, (prompt, { chapter }) => {
    const entry = entryFor(standing, prompt);
    if (!entry) return undefined;
    moments.set(prompt.step, { entry, game: standing.game, prompt, chapter, changes: [] });
    return entry.kind === 'answer' ? entry.value : entry.faces;
  });
  for (const change of life.changes) moments.get(change.step)?.changes.push(change);
  const batch = next?.kind === 'roll' ? [next, ...next.ahead] : [];
  return {
    life,
    trail: [...moments.values()],
    prompt: next,
    adjusted: next ? [] : adjust(standing.game, life, standing.adjustments),
    batch: batch.filter((spec) => !standing.rolls.has(rollId(spec))),
  };
}

const replays = new WeakMap<Standing, Replay>();

/** Feeds the procedure the standing entries until it asks for something that they lack. */
export function replay(standing: Standing): Replay {
  const result = replays.get(standing) ?? replayAfresh(standing);
  replays.set(standing, result);
  return result;
}
