import type { Entry } from '@/lib/ledger/entries';
import { memo } from '@/lib/memo';
import type { Change, Chapter } from '../life';
import type { Prompt } from '../prompts';
import { entryAt, fits, isAtHand, replay, trailOf, type Moment, type Replay, type Standing } from '../replay';
import type { Game } from '../system';

// A procedure cannot be wound back, so each undo or rejection would run it from the start. But the same replies
// always bring the same prompts, and so a ledger keeps a tree of the ways that its lives have gone.

/** How far a life gets, and by which entries. It has no sheet, and its prompts can draw no figures. */
export type Trace = Pick<Replay, 'trail' | 'prompt'>;

/** Where a procedure stands after some replies. */
export interface Place {
  game: Game;
  /** None once the life is complete. */
  prompt?: Prompt;
  chapter: Chapter;
  /** What the reply that led here did. */
  changes: Change[];
  next: Map<string, Place>;
}

interface Ledger {
  opening: Entry;
  standing: Standing;
}

/** By a ledger's first entry, where its lives begin under each of its rules. */
const startsOf = memo<Entry, WeakMap<Game, Place>>(() => new WeakMap());

const replyOf = memo((entry: Moment['entry']) =>
  JSON.stringify(entry.kind === 'answer' ? entry.value : entry.faces),
);

/** Runs the procedure, and adds the way that it goes to the tree. Returns the place where it stops. */
function explore({ opening, standing }: Ledger): Place {
  const { life, trail, prompt, adjusted } = replay(standing);
  const end = life.changes.length - adjusted.flatMap(({ changes }) => changes).length;
  const placeAt = (depth: number): Place => ({
    game: standing.game,
    prompt: trail[depth]?.prompt ?? prompt,
    chapter: trail[depth]?.chapter ?? life.chapter,
    changes: life.changes.slice(trail[depth - 1]?.changesBefore, trail[depth]?.changesBefore ?? end),
    next: new Map(),
  });
  let place = startsOf(opening).get(standing.game) ?? placeAt(0);
  startsOf(opening).set(standing.game, place);
  for (const [depth, { entry }] of trail.entries()) {
    const next = place.next.get(replyOf(entry)) ?? placeAt(depth + 1);
    place.next.set(replyOf(entry), next);
    place = next;
  }
  return place;
}

/** Follows the standing entries through the tree to where they stop, exploring first if they leave it. */
export function placeOf(ledger: Ledger): Place {
  const { opening, standing } = ledger;
  for (let place = startsOf(opening).get(standing.game); place;) {
    const { prompt }: Place = place;
    const entry = prompt && entryAt(standing, prompt);
    if (!entry) return place;
    const next: Place | undefined = place.next.get(replyOf(entry));
    if (!next && !fits(entry, prompt)) return place;
    place = next;
  }
  return explore(ledger);
}

/** What `replay` would say of the entries, without running the procedure for a way that it has gone before. */
export function traceOf(ledger: Ledger): Trace {
  const { opening, standing } = ledger;
  if (isAtHand(standing)) return replay(standing);
  const end = placeOf(ledger);
  const { game } = standing;
  const met: Moment[] = [];
  const changes: Change[] = [];
  for (let place = startsOf(opening).get(game); place;) {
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
  /** The `seq` of the entry that broke into it. */
  until: number;
}

export function formerLifeOf(ledger: Ledger, until: number): FormerLife {
  const { trail, prompt } = traceOf(ledger);
  return { standing: ledger.standing, trail, prompt, until };
}
