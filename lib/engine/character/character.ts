import type { Entry, EntryOf } from '@/lib/ledger/entries';
import { adjusting, continuing, readjusting, rollId, type Moment, type Standing } from '../replay';
import { rulesHashOf, type Game } from '../system';
import { afterApprovedMove, type ApprovalFate } from './approval';
import { BySeq } from './by-seq';
import { formerLifeOf, traceOf, type FormerLife } from './trace';
import { NONE_UNDONE, withUndone, type Undone } from './undone';

export type Status = 'draft' | 'submitted' | 'approved' | 'abandoned' | 'retired';

/** A ledger and what follows from it. Never changed: `apply` returns a new one. */
export interface Character extends Undone {
  entries: readonly Entry[];
  opening: EntryOf<'open'>;
  standing: Standing;
  /** By their hash, the rules that its entries may pin. */
  games: ReadonlyMap<string, Game>;
  status: Status;
  /** The commitment to the key of the next roll. */
  commitment: string;
  /** For an entry's `seq`, the latest entry that has decided it. */
  fates: BySeq<Entry>;
  /** Undo reaches no answer before this `seq`. */
  lockedAt: number;
  playerEntries: number;
  /** The life as it was each time that it was broken into. */
  formerLives: readonly FormerLife[];
  /** By its `seq`, each `repin` that found the character approved. */
  approvedMoves: BySeq<ApprovalFate>;
}

/** The kinds that count towards the limit on a player's entries. */
export const PLAYER_KINDS: ReadonlySet<Entry['kind']> = new Set([
  'roll',
  'typed-roll',
  'answer',
  'undo',
  'mulligan',
  'request',
  'submit',
]);

const withKey = <K, V>(map: ReadonlyMap<K, V>, key: K, value: V): Map<K, V> => new Map(map).set(key, value);

export function begin(game: Game, opening: EntryOf<'open'>): Character {
  return {
    entries: [opening],
    opening,
    standing: { game, rolls: new Map(), answers: new Map(), adjustments: [] },
    games: new Map([[opening.rules, game]]),
    status: 'draft',
    commitment: opening.commit,
    fates: new BySeq(),
    lockedAt: 0,
    playerEntries: 0,
    formerLives: [],
    approvedMoves: new BySeq(),
    ...NONE_UNDONE,
  };
}

/** Readies a character for `repin` entries that name these rules. */
export const knowing = (character: Character, games: readonly Game[]): Character => ({
  ...character,
  games: new Map([...character.games, ...games.map((game) => [rulesHashOf(game), game] as const)]),
});

export const standingEntries = ({ rolls, answers }: Standing): Moment['entry'][] =>
  [...rolls.values(), ...answers.values()].sort((a, b) => a.seq - b.seq);

function strike(
  { standing, fates }: Character,
  seqs: readonly number[],
  by: Entry,
): Pick<Character, 'standing' | 'fates'> {
  const rest = <V extends Entry>(map: ReadonlyMap<string, V>): ReadonlyMap<string, V> => {
    let kept: Map<string, V> | undefined;
    for (const [id, { seq }] of map) if (seqs.includes(seq)) (kept ??= new Map(map)).delete(id);
    return kept ?? map;
  };
  return {
    standing: { ...standing, rolls: rest(standing.rolls), answers: rest(standing.answers) },
    fates: fates.with(seqs, by),
  };
}

/** What every act has in common that changes a life in the middle, and keeps the rest. */
const breakInto = (character: Character, { seq }: Entry): Partial<Character> => ({
  status: 'draft',
  lockedAt: seq,
  formerLives: [...character.formerLives, formerLifeOf(character, seq)],
});

function withEntry(standing: Standing, entry: Moment['entry']): Standing {
  const { rolls, answers } = standing;
  const next =
    entry.kind === 'answer'
      ? { ...standing, answers: withKey(answers, entry.step, entry) }
      : { ...standing, rolls: withKey(rolls, rollId(entry), entry) };
  const replaces = next.rolls.size + next.answers.size === rolls.size + answers.size;
  return replaces ? next : continuing(standing, next);
}

/** The roll, and every standing entry that the life does not reach before it. */
function fromThereOn(character: Character, target: number): number[] {
  const reached = traceOf(character).trail.map(({ entry }) => entry.seq);
  const before = new Set(reached.slice(0, reached.indexOf(target)));
  return standingEntries(character.standing).flatMap(({ seq }) => (before.has(seq) ? [] : seq));
}

function effectOf(character: Character, entry: Entry): Partial<Character> {
  const { standing, fates } = character;
  switch (entry.kind) {
    case 'roll':
      return { standing: withEntry(standing, entry), commitment: entry.commit, lockedAt: entry.seq };
    case 'typed-roll':
      return { standing: withEntry(standing, entry), lockedAt: entry.seq };
    case 'set-roll':
      return {
        ...breakInto(character, entry),
        standing: withEntry(standing, entry),
        fates: entry.target === undefined ? fates : fates.with([entry.target], entry),
      };
    case 'answer':
      return { standing: withEntry(standing, entry) };
    case 'undo': {
      const struck = strike(character, [entry.target], entry);
      return { ...struck, ...withUndone({ ...character, ...struck }, entry.target) };
    }
    case 'void':
      return strike(character, [entry.target], entry);
    case 'reject-roll':
    case 'mulligan':
    case 'reopen':
      return { ...breakInto(character, entry), ...strike(character, [entry.target], entry) };
    case 'rewind':
      return {
        ...breakInto(character, entry),
        ...strike(character, fromThereOn(character, entry.target), entry),
      };
    case 'repin': {
      const game = character.games.get(entry.rules);
      if (!game) throw new Error(`Entry ${entry.seq} pins rules that have not been loaded`);
      const moved = { ...standing, game };
      return {
        ...breakInto(character, entry),
        standing: moved,
        ...afterApprovedMove(character, moved, entry.seq),
      };
    }
    case 'adjust':
      return {
        standing: adjusting(standing, { ...standing, adjustments: [...standing.adjustments, entry] }),
        lockedAt: entry.seq,
      };
    case 'remove-adjustment': {
      const adjustments = standing.adjustments.filter(({ seq }) => seq !== entry.target);
      return {
        standing: readjusting(standing, { ...standing, adjustments }),
        fates: fates.with([entry.target], entry),
      };
    }
    case 'approve-roll':
    case 'decline':
      return { fates: fates.with([entry.target], entry) };
    case 'request':
    case 'hand-over':
      return {};
    case 'rekey':
      return { commitment: entry.commit };
    case 'submit':
      return { status: 'submitted', lockedAt: entry.seq };
    case 'approve':
    case 'approve-on-trust':
    case 'reinstate':
      return { status: 'approved' };
    case 'withdraw-approval':
      return { status: 'submitted' };
    case 'return':
      return { status: 'draft' };
    case 'abandon':
      return { status: 'abandoned' };
    case 'retire':
      return { status: 'retired' };
    default:
      throw new Error(`Entry ${entry.seq} is of a kind that does not belong there: ${entry.kind}`);
  }
}

/** Takes an entry on trust. Whether it may be made is for `decide` to say. */
export function apply(character: Character, entry: Entry): Character {
  return {
    ...character,
    ...effectOf(character, entry),
    entries: [...character.entries, entry],
    playerEntries: character.playerEntries + (PLAYER_KINDS.has(entry.kind) ? 1 : 0),
  };
}

/** The submission that awaits the GM, if one does. */
export const submissionOf = (character: Character): Entry | undefined =>
  character.status === 'submitted' ? character.entries.findLast(({ kind }) => kind === 'submit') : undefined;
