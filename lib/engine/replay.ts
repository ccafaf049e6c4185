import type { EntryOf, Thrown } from '@/lib/ledger/entries';
import { adjust, type Adjusted } from './adjust';
import type { Change, Chapter, Life } from './life';
import { answerProblem, type Prompt } from './prompts';
import type { Roll } from './prompts/roll';
import { run, type Responder, type Run } from './run';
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
  /** How many changes the life had by then. */
  changesBefore: number;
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

export const entryAt = ({ rolls, answers }: Standing, prompt: Prompt): Moment['entry'] | undefined =>
  prompt.kind === 'roll' ? rolls.get(rollId(prompt)) : answers.get(prompt.step);

/** A kept answer may no longer be legal at its step. */
export const fits = (entry: Moment['entry'], prompt: Prompt): boolean =>
  prompt.kind === 'roll' || (entry.kind === 'answer' && !answerProblem(prompt, entry.value));

/** The rolls that one command makes at a prompt. */
export const batchAt = ({ rolls }: Standing, prompt: Prompt): Roll[] =>
  prompt.kind === 'roll' ? [prompt, ...prompt.ahead].filter((spec) => !rolls.has(rollId(spec))) : [];

/** A procedure that waits at a prompt, and the standing entries that brought it there. */
interface Paused extends Pick<Replay, 'life' | 'trail'> {
  standing: Standing;
  resume: Run['resume'];
}

const replays = new WeakMap<Standing, Replay>();
const paused = new WeakMap<Standing, Paused>();
/** A complete life as its procedure left it, before any adjustment. */
const finished = new WeakMap<Standing, Pick<Replay, 'life' | 'trail'>>();

/** Lets `after`, which has all the entries of `before` and more, take up the procedure where that left it. */
export function continuing(before: Standing, after: Standing): Standing {
  const waiting = paused.get(before);
  if (waiting) paused.set(after, waiting);
  return after;
}

/** Lets `after`, which differs from `before` only in its adjustments, do without running the procedure again. */
export function readjusting(before: Standing, after: Standing): Standing {
  const end = finished.get(before);
  if (!end) return continuing(before, after);
  finished.set(after, end);
  return after;
}

/** Lets `after`, which has one adjustment more than `before`, begin from the sheet that that came to. */
export function adjusting(before: Standing, after: Standing): Standing {
  const known = replays.get(before);
  if (!known || known.prompt) return readjusting(before, after);
  const life = known.life.copy();
  const adjusted = adjust(after.game, life, after.adjustments, before.adjustments.length);
  replays.set(after, { ...known, life, adjusted: [...known.adjusted, ...adjusted] });
  return readjusting(before, after);
}

/** Whether replay can do without running the procedure from its start. */
export const isAtHand = (standing: Standing): boolean =>
  replays.has(standing) || !!paused.get(standing)?.resume;

/** A procedure can go on only once. Its last prompt reads the life that now moves on, so that replay is forgotten. */
function takeUp(standing: Standing): Paused | undefined {
  const waiting = paused.get(standing);
  paused.delete(standing);
  if (!waiting?.resume) return undefined;
  const taken = { ...waiting };
  waiting.resume = undefined;
  replays.delete(waiting.standing);
  return taken;
}

/** Gives each change to the moment that caused it. An earlier replay's moment is copied, and never altered. */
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

function withAdjustments({ game, adjustments }: Standing, end: Pick<Replay, 'life' | 'trail'>): Replay {
  const life = adjustments.length > 0 ? end.life.copy() : end.life;
  return { life, trail: end.trail, adjusted: adjust(game, life, adjustments), batch: [] };
}

function playOut(standing: Standing): Replay {
  const end = finished.get(standing);
  if (end) return withAdjustments(standing, end);
  const { game } = standing;
  const met: Moment[] = [];
  const respond: Responder = (prompt, { chapter, changes }) => {
    const entry = entryAt(standing, prompt);
    if (!entry || !fits(entry, prompt)) return undefined;
    met.push({ entry, game, prompt, chapter, changes: [], changesBefore: changes.length });
    return entry.kind === 'answer' ? entry.value : entry.faces;
  };
  const earlier = takeUp(standing);
  const { life, prompt, resume } = earlier?.resume?.(respond) ?? run(game, respond);
  const trail = trailOf(earlier?.trail ?? [], met, life.changes.slice(earlier?.life.changes.length));
  if (!prompt) {
    finished.set(standing, { life, trail });
    return withAdjustments(standing, { life, trail });
  }

  const reached = { life: life.copy(), trail };
  paused.set(standing, { ...reached, standing, resume });
  return { ...reached, prompt, adjusted: [], batch: batchAt(standing, prompt) };
}

/** Feeds the procedure the standing entries until it asks for something that they lack. */
export function replay(standing: Standing): Replay {
  const result = replays.get(standing) ?? playOut(standing);
  replays.set(standing, result);
  return result;
}
