import { memo } from '@/lib/memo';
import type { Change, Chapter } from '../life';
import type { Prompt } from '../prompts';
import { entryAt, fits, trailOf, type Growth, type Moment, type Replay, type Standing } from '../replay';
import type { ReplayCache } from '../replay-cache';
import type { Game } from '../system';

// A generator cannot be rewound, so each undo or rejection would rerun the procedure from the start. But the same
// replies always lead to the same prompts, so each character caches a tree of the replies that its lives have had.

/**
 * The entries that a life reaches, and the prompt that it stops at. It has no sheet, and its prompts are not for
 * drawing: their figures cannot be computed, and their options may lack details.
 */
export type Trace = Pick<Replay, 'trail' | 'prompt'>;

/** A node of the tree: the procedure's state after some replies. */
export interface TraceNode {
  game: Game;
  /** None once the life is complete. */
  prompt?: Prompt;
  chapter: Chapter;
  /** What the reply that led here did. */
  changes: Change[];
  story: Moment['story'];
  next: Map<string, TraceNode>;
}

/** The root of a character's tree, for each of its rules and phases. */
export type TraceCache = WeakMap<Game | Growth, TraceNode>;

const rootOf = ({ growth, game }: Standing): Game | Growth => growth ?? game;

/** The part of a character that tracing needs. */
interface Traced {
  standing: Standing;
  replays: ReplayCache;
  traces: TraceCache;
}

const sealedTrail = ({ standing: { growth }, replays }: Traced): readonly Moment[] =>
  growth?.base ? replays.get(growth.base).trail : [];

const replyOf = memo((entry: Moment['entry']) =>
  JSON.stringify(entry.kind === 'answer' ? entry.value : entry.faces),
);

/** Runs the procedure, and adds its path to the tree. Returns the node where it stops. */
function explore(character: Traced): TraceNode {
  const { standing, replays, traces } = character;
  const base = standing.growth?.base && replays.get(standing.growth.base);
  const { life, trail: whole, prompt, earned, adjusted } = replays.get(standing);
  const trail = whole.slice(base?.trail.length);
  const after = [...earned.slice(base?.earned.length), ...adjusted.slice(base?.adjusted.length)];
  const end = life.changes.length - after.flatMap(({ changes }) => changes).length;
  const nodeAt = (depth: number): TraceNode => ({
    game: standing.game,
    prompt: trail[depth]?.prompt ?? prompt,
    chapter: trail[depth]?.chapter ?? life.chapter,
    changes: life.changes.slice(trail[depth - 1]?.changesBefore, trail[depth]?.changesBefore ?? end),
    story: trail[depth - 1]?.story ?? [],
    next: new Map(),
  });
  let node = traces.get(rootOf(standing)) ?? nodeAt(0);
  traces.set(rootOf(standing), node);
  for (const [depth, { entry }] of trail.entries()) {
    const next = node.next.get(replyOf(entry)) ?? nodeAt(depth + 1);
    node.next.set(replyOf(entry), next);
    node = next;
  }
  return node;
}

/** Follows the standing entries through the tree to where they stop, exploring first if they leave it. */
export function nodeOf(character: Traced): TraceNode {
  const { standing, traces } = character;
  for (let node = traces.get(rootOf(standing)); node;) {
    const { prompt }: TraceNode = node;
    const entry = prompt && entryAt(standing, prompt);
    if (!entry) return node;
    const next: TraceNode | undefined = node.next.get(replyOf(entry));
    if (!next && !fits(entry, prompt)) return node;
    node = next;
  }
  return explore(character);
}

/** What `replay` would say of the entries, without running the procedure for a path that is in the tree. */
export function traceOf(character: Traced): Trace {
  const { standing, replays, traces } = character;
  if (replays.isCheap(standing)) return replays.recall(standing);
  const end = nodeOf(character);
  const { game } = standing;
  const met: Moment[] = [];
  const changes: Change[] = [];
  for (let node = traces.get(rootOf(standing)); node;) {
    changes.push(...node.changes);
    const { prompt, chapter }: TraceNode = node;
    const entry = prompt && entryAt(standing, prompt);
    if (!entry || node === end) break;
    node = node.next.get(replyOf(entry));
    const story = node?.story ?? [];
    met.push({ entry, game, prompt, chapter, changes: [], changesBefore: changes.length, story });
  }
  return { trail: [...sealedTrail(character), ...trailOf([], met, changes)], prompt: end.prompt };
}

export interface FormerLife extends Trace {
  standing: Standing;
  /** The `seq` of the entry that ended this life, by changing its past. */
  until: number;
}

export function formerLifeOf(character: Traced, until: number): FormerLife {
  const { trail, prompt } = traceOf(character);
  return { standing: character.standing, trail, prompt, until };
}
