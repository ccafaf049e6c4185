import type { Entry, EntryOf } from '@/lib/ledger/entries';
import type { Moment, Replay, Standing } from '../replay';
import type { ReplayCache } from '../replay-cache';
import { rulesHashOf, type Game } from '../system';
import type { BySeq } from './by-seq';
import type { FormerLife, TraceNode, TraceCache } from './trace';

export type Status = 'draft' | 'submitted' | 'approved' | 'abandoned' | 'retired';

/** What a move to other rules did to an approval. */
export type ApprovalFate = 'kept' | 'lost';

/** Growth that has not been approved yet. */
export interface Phase {
  standing: Standing;
  status: 'draft' | 'submitted';
}

/** A ledger and what follows from it. Only its caches ever change: `apply` returns a new one. */
export interface Character {
  entries: readonly Entry[];
  /** The entry that began it in its present campaign, and gave it its id. */
  opening: EntryOf<'open' | 'bring'>;
  /** Whether it was brought in, and no GM's acceptance is in force. */
  unaccepted?: boolean;
  standing: Standing;
  /** The rules that its entries may pin, by hash. */
  games: ReadonlyMap<string, Game>;
  status: Status;
  /** While one is open, `standing` and `status` are still those of the last approval. `underWay` gives the phase's. */
  phase?: Phase;
  /** The commitment to the key of the next roll. */
  commitment: string;
  /** By an entry's `seq`, the latest entry that approved it, struck it out or otherwise acted on it. */
  fates: BySeq<Entry>;
  /** Undo reaches no answer before this `seq`. */
  lockedAt: number;
  /** The `seq` of the latest entry that changed `standing`, and so the sheet that is shown and exported. */
  changedAt: number;
  playerEntries: number;
  /** The life as it was before each act that changed its past. */
  formerLives: readonly FormerLife[];
  /** By its `seq`, each `repin` that found the character approved. */
  approvedMoves: BySeq<ApprovalFate>;
  /** Each undone answer with its prompt, for the log. */
  undone: BySeq<Moment>;
  /** The trace nodes that undo has gone back to, the latest first. */
  undoneTo: readonly TraceNode[];
  /** Caches that all the states of one character share. They save time, and change no result. */
  replays: ReplayCache;
  traces: TraceCache;
}

/** The character's life, as `replay` gives it, from its cache. */
export const replayOf = ({ replays, standing }: Character): Replay => replays.get(standing);

/** `replayOf`, for whatever draws no prompt. Use it on the character from before a command, which `replayOf` would run again. */
export const recall = ({ replays, standing }: Character): Replay => replays.recall(standing);

/** The kinds that count towards the limit on a player's entries. */
export const PLAYER_KINDS: ReadonlySet<Entry['kind']> = new Set([
  'roll',
  'typed-roll',
  'answer',
  'undo',
  'mulligan',
  'request',
  'benefit',
  'submit',
]);

/** Adds rules to those that the character's `repin` entries may name. */
export const withGames = (character: Character, games: readonly Game[]): Character => ({
  ...character,
  games: new Map([...character.games, ...games.map((game) => [rulesHashOf(game), game] as const)]),
});

export const standingEntries = ({ rolls, answers }: Standing): Moment['entry'][] =>
  [...rolls.values(), ...answers.values()].sort((a, b) => a.seq - b.seq);

/** The submission that awaits the GM, if one does. */
export const submissionOf = (character: Character): Entry | undefined =>
  (character.status === 'approved' ? character.phase : character)?.status === 'submitted'
    ? character.unaccepted
      ? character.opening
      : character.entries.findLast(({ kind }) => kind === 'submit')
    : undefined;
