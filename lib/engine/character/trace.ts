import { memo } from '@/lib/memo';
import type { Change, Chapter } from '../life';
import type { Prompt } from '../prompts';
import { entryAt, fits, trailOf, type Moment, type Replay, type Standing } from '../replay';
import type { ReplayCache } from '../replay-cache';
import type { Game } from '../system';

// A generator cannot be rewound, so each undo or rejection would rerun the procedure from the start. But the same
// replies always lead to the same prompts, so each character caches a tree of the replies that its lives have had.

/**
 * The entries that a life reaches, and the prompt that it stops at. It has no sheet, and its prompts' figures cannot be
 * computed.
 */
export type Trace = Pick<Replay, 'trail' | 'prompt'>;

/** A node of the tree: the procedure's state after some replies. */
export interface Place {
  game: Game;
  /** None once the life is complete. */
  prompt?: Prompt;
  chapter: Chapter;
  /** What the reply that led here did. */
  changes: Change[];
  next: Map<string, Place>;
}

/** The root of a character's tree, for each of its rules. */
export type TraceCache = WeakMap<Game, Place>;

/** The part of a character that tracing needs. */
interface Traced {
  standing: Standing;
  replays: ReplayCache;
  traces: TraceCache;
}

const replyOf = memo((entry: Moment['entry']) =>
  JSON.stringify(entry.kind === 'answer' ? entry.value : entry.faces),
);

/** Runs the procedure, and adds its path to the tree. Returns the node where it stops. */
function explore({ standing, replays, traces }: Traced): Place {
  const { life, trail, prompt, adjusted } = replays.get(standing);
  const end = life.changes.length - adjusted.flatMap(({ changes }) => changes).length;
  const placeAt = (depth: number): Place => ({
    game: standing.game,
    prompt: trail[depth]?.prompt ?? prompt,
    chapter: trail[depth]?.chapter ?? life.chapter,
    changes: life.changes.slice(trail[depth - 1]?.changesBefore, trail[depth]?.changesBefore ?? end),
    next: new Map(),
  });
  let place = traces.get(standing.game) ?? placeAt(0);
  traces.set(standing.game, place);
  for (const [depth, { entry }] of trail.entries()) {
    const next = place.next.get(replyOf(entry)) ?? placeAt(depth + 1);
    place.next.set(replyOf(entry), next);
    place = next;
  }
  return place;
}

/** Follows the standing entries through the tree to where they stop, exploring first if they leave it. */
export function placeOf(character: Traced): Place {
  const { standing, traces } = character;
  for (let place = traces.get(standing.game); place;) {
    const { prompt }: Place = place;
    const entry = prompt && entryAt(standing, prompt);
    if (!entry) return place;
    const next: Place | undefined = place.next.get(replyOf(entry));
    if (!next && !fits(entry, prompt)) return place;
    place = next;
  }
  return explore(character);
}

/** What `replay` would say of the entries, without running the procedure for a path that is in the tree. */
export function traceOf(character: Traced): Trace {
  const { standing, replays, traces } = character;
  if (replays.isCheap(standing)) return replays.get(standing);
  const end = placeOf(character);
  const { game } = standing;
  const met: Moment[] = [];
  const changes: Change[] = [];
  for (let place = traces.get(game); place;) {
    changes.push(...place.changes);
    const { prompt, chapter }: Place = place;
    const entry = prompt && entryAt(standing, prompt);
    if (!entry || place === end) break;
    met.push({ entry, game, prompt, chapter, changes: [], changesBefore: changes.length });
    place = place.next.get(replyOf(entry));
  }
  return { trail: trailOf([], met, changes), prompt: end.prompt };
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
