import type { EntryOf, DiceEntry } from '@/lib/ledger/entries';
import { adjust, type Adjusted } from './adjust';
import { earn, type Earned } from './benefits';
import type { Change, Chapter, Life } from './life';
import { answerProblem, type Prompt } from './prompts';
import type { Roll } from './prompts/roll';
import { run, type Responder, type Run } from './run';
import type { Game } from './system';

/** The awards that a standing plays. The object is replaced whenever its game, base or awards change. */
export interface Growth {
  /** The sealed standing that it goes on from. Awards made before the first approval have none. */
  base?: Standing;
  /** The `seq` of the award that began it; 0 if it has no base. */
  since: number;
  awards: readonly EntryOf<'award'>[];
}

/**
 * The entries that count: those not undone, voided or rejected. Creation is one standing, and each phase is a layer on
 * the one before. A layer has only its own rolls and answers, but its benefits and adjustments begin with its base's.
 */
export interface Standing {
  game: Game;
  /** By `rollId`. */
  rolls: ReadonlyMap<string, DiceEntry>;
  /** By step. */
  answers: ReadonlyMap<string, EntryOf<'answer'>>;
  benefits: readonly EntryOf<'benefit'>[];
  adjustments: readonly EntryOf<'adjust'>[];
  growth?: Growth;
}

/** A roll or an answer that replay reached, with its prompt and the changes that it caused. */
export interface Moment {
  entry: DiceEntry | EntryOf<'answer'>;
  /** The rules that were in force when it was reached. */
  game: Game;
  prompt: Prompt;
  chapter: Chapter;
  changes: Change[];
  /** How many changes the life had by then. */
  changesBefore: number;
  /** The sentences that the life story gained between this entry and the next prompt. */
  story: readonly string[];
}

export interface Replay {
  life: Life;
  /** The entries that were reached, in the order of the life. */
  trail: readonly Moment[];
  /** What the procedure asks next. None once the life is complete. */
  prompt?: Prompt;
  /** The rolls that the next command makes, if the prompt is for a roll. */
  batch: readonly Roll[];
  /** The benefits of connections and the GM's adjustments that apply, in that order. None does until the life is complete. */
  earned: readonly Earned[];
  adjusted: readonly Adjusted[];
}

/** A roll is bound to its step and its dice, and not to the table that it was made on. */
export const rollId = ({ step, dice }: Pick<Roll, 'step' | 'dice'>): string => `${step} ${dice.join()}`;

export const entryAt = ({ rolls, answers }: Standing, prompt: Prompt): Moment['entry'] | undefined =>
  prompt.kind === 'roll' ? rolls.get(rollId(prompt)) : answers.get(prompt.step);

/** A kept answer may no longer be legal at its step. */
export const fits = (entry: Moment['entry'], prompt: Prompt): boolean =>
  prompt.kind === 'roll' || (entry.kind === 'answer' && !answerProblem(prompt, entry.value));

/** The rolls that one command makes at a prompt. */
export const batchAt = ({ rolls }: Standing, prompt: Prompt): Roll[] =>
  prompt.kind === 'roll' ? [prompt, ...prompt.ahead].filter((spec) => !rolls.has(rollId(spec))) : [];

/** How far a run of the procedure has got. Its life has no adjustments, and does not change if the run is resumed. */
export interface Progress extends Run {
  trail: readonly Moment[];
}

/** Attaches each change to the moment that caused it. An earlier replay's moment is copied, and never altered. */
export function trailOf(
  earlier: readonly Moment[],
  met: readonly Moment[],
  changes: readonly Change[],
): Moment[] {
  const trail = [...earlier, ...met];
  const fresh = new Map<string | undefined, Moment>(met.map((moment) => [moment.entry.step, moment]));
  for (const change of changes) {
    fresh.get(change.step)?.changes.push(change);
    const place = fresh.has(change.step) ? -1 : earlier.findIndex(({ entry }) => entry.step === change.step);
    const moment = trail[place];
    if (moment) trail[place] = { ...moment, changes: [...moment.changes, change] };
  }
  return trail;
}

/**
 * Feeds the procedure the standing entries until it asks for something that they lack. Given `earlier`, whose entries
 * must all still stand, it resumes that run, which uses it up. `base` is the replay of the standing's base.
 */
export function advance(standing: Standing, base?: Replay, earlier?: Progress): Progress {
  if (earlier && !earlier.prompt) return earlier;
  const { game } = standing;
  const met: Moment[] = [];
  const respond: Responder = (prompt, life) => {
    const entry = entryAt(standing, prompt);
    if (!entry || !fits(entry, prompt)) return undefined;
    const { chapter, changes } = life;
    life.told = [];
    met.push({ entry, game, prompt, chapter, changes: [], changesBefore: changes.length, story: life.told });
    return entry.kind === 'answer' ? entry.value : entry.faces;
  };
  const { life, prompt, resume } =
    earlier?.resume?.(respond) ?? run(game, respond, { awards: standing.growth?.awards, from: base?.life });
  life.told = undefined;
  const before = earlier ?? base;
  const trail = trailOf(before?.trail ?? [], met, life.changes.slice(before?.life.changes.length));
  return { life: prompt ? life.copy() : life, trail, prompt, resume };
}

/** `earlier` is a replay of the same run. If its adjustments come first here too, they are not applied again. */
export function withAdjustments(
  standing: Standing,
  { life, trail, prompt }: Progress,
  base?: Replay,
  earlier?: { standing: Standing; result: Replay },
): Replay {
  const sealed = { earned: base?.earned ?? [], adjusted: base?.adjusted ?? [] };
  if (prompt) return { life, trail, prompt, ...sealed, batch: batchAt(standing, prompt) };
  const { game, growth } = standing;
  const ownAdjustments = (each: Standing): EntryOf<'adjust'>[] =>
    each.adjustments.slice(growth?.base?.adjustments.length);
  const benefits = standing.benefits.slice(growth?.base?.benefits.length);
  const adjustments = ownAdjustments(standing);
  const done =
    earlier?.standing.benefits === standing.benefits && !earlier.result.prompt
      ? ownAdjustments(earlier.standing)
      : [];
  const reused = done.length > 0 && done.every((entry, index) => adjustments[index] === entry);
  const start = reused && earlier ? earlier.result : { life, ...sealed };
  const adjustedLife = benefits.length + adjustments.length > 0 ? start.life.copy() : life;
  const earned = reused ? start.earned : [...start.earned, ...earn(game, adjustedLife, benefits)];
  const added = adjust(game, adjustedLife, adjustments, reused ? done.length : 0);
  return { life: adjustedLife, trail, earned, adjusted: [...start.adjusted, ...added], batch: [] };
}

/** A life from its standing entries. It is pure, and runs the whole procedure: for a character, use `replayOf`. */
export function replay(standing: Standing): Replay {
  const base = standing.growth?.base && replay(standing.growth.base);
  return base?.prompt ? base : withAdjustments(standing, advance(standing, base), base);
}
