import type { Entry, EntryOf } from '@/lib/ledger/entries';
import { replay, rollId, type Moment, type Standing } from '../replay';
import type { Game } from '../system';

export type Status = 'draft' | 'submitted' | 'approved' | 'abandoned';

/** A ledger and what follows from it. Never changed: `apply` returns a new one. */
export interface Character {
  entries: readonly Entry[];
  opening: EntryOf<'open'>;
  standing: Standing;
  status: Status;
  /** The commitment to the key of the next roll. */
  commitment: string;
  /** For an entry's `seq`, the latest entry that targets it. */
  fates: ReadonlyMap<number, Entry>;
  /** Undo reaches no answer before this `seq`. */
  lockedAt: number;
  playerEntries: number;
  /** The trail as it was at each rejection. */
  formerLives: readonly (readonly Moment[])[];
  /** What each undone answer did, by its `seq`. */
  undone: ReadonlyMap<number, Moment>;
}

/** The kinds that count towards the limit on a player's entries. */
export const PLAYER_KINDS: ReadonlySet<Entry['kind']> = new Set(['roll', 'answer', 'undo', 'submit']);

const withKey = <K, V>(map: ReadonlyMap<K, V>, key: K, value: V): Map<K, V> => new Map(map).set(key, value);

const without = <K, V extends Entry>(map: ReadonlyMap<K, V>, seq: number): Map<K, V> =>
  new Map([...map].filter(([, entry]) => entry.seq !== seq));

export function begin(game: Game, opening: EntryOf<'open'>): Character {
  return {
    entries: [opening],
    opening,
    standing: { game, rolls: new Map(), answers: new Map() },
    status: 'draft',
    commitment: opening.commit,
    fates: new Map(),
    lockedAt: 0,
    playerEntries: 0,
    formerLives: [],
    undone: new Map(),
  };
}

function effectOf(character: Character, entry: Entry): Partial<Character> {
  const { standing } = character;
  switch (entry.kind) {
    case 'roll':
      return {
        standing: { ...standing, rolls: withKey(standing.rolls, rollId(entry), entry) },
        commitment: entry.commit,
        lockedAt: entry.seq,
      };
    case 'answer':
      return { standing: { ...standing, answers: withKey(standing.answers, entry.step, entry) } };
    case 'undo': {
      const moment = replay(standing).trail.find((reached) => reached.entry.seq === entry.target);
      return {
        standing: { ...standing, answers: without(standing.answers, entry.target) },
        undone: moment ? withKey(character.undone, entry.target, moment) : character.undone,
      };
    }
    case 'void':
      return { standing: { ...standing, answers: without(standing.answers, entry.target) } };
    case 'reject-roll':
      return {
        standing: { ...standing, rolls: without(standing.rolls, entry.target) },
        status: 'draft',
        lockedAt: entry.seq,
        formerLives: [...character.formerLives, replay(standing).trail],
      };
    case 'approve-roll':
      return {};
    case 'submit':
      return { status: 'submitted', lockedAt: entry.seq };
    case 'approve':
      return { status: 'approved' };
    case 'return':
      return { status: 'draft' };
    case 'abandon':
      return { status: 'abandoned' };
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
    fates: 'target' in entry ? withKey(character.fates, entry.target, entry) : character.fates,
    playerEntries: character.playerEntries + (PLAYER_KINDS.has(entry.kind) ? 1 : 0),
  };
}

/** The submission that awaits the GM, if one does. */
export const submissionOf = (character: Character): Entry | undefined =>
  character.status === 'submitted' ? character.entries.findLast(({ kind }) => kind === 'submit') : undefined;
