import type { Entry, EntryOf } from '@/lib/ledger/entries';
import { rollId, type Moment, type Standing } from '../replay';
import { ReplayCache } from '../replay-cache';
import type { Game } from '../system';
import { afterApprovedMove } from './approval';
import { afterBring, isAcceptance } from './bringing';
import { BySeq } from './by-seq';
import { PLAYER_KINDS, standingEntries, type Character } from './character';
import { afterAward, afterRemoval, rebased } from './growth';
import { inPhase, PHASE_KINDS } from './phase';
import { movedTo } from './seals';
import { formerLifeOf, traceOf } from './trace';
import { withUndone } from './undone';

// What each kind of entry does to a character.

const withKey = <K, V>(map: ReadonlyMap<K, V>, key: K, value: V): Map<K, V> => new Map(map).set(key, value);

export function begin(game: Game, opening: EntryOf<'open'>): Character {
  return {
    entries: [opening],
    opening,
    standing: { game, rolls: new Map(), answers: new Map(), benefits: [], adjustments: [] },
    games: new Map([[opening.rules, game]]),
    status: 'draft',
    commitment: opening.commit,
    fates: new BySeq(),
    lockedAt: 0,
    changedAt: 0,
    playerEntries: 0,
    formerLives: [],
    approvedMoves: new BySeq(),
    undone: new BySeq(),
    undoneTo: [],
    replays: new ReplayCache(),
    traces: new WeakMap(),
  };
}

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

/** The common effect of the acts that change an earlier part of a life. */
const changePast = (character: Character, { seq }: Entry): Partial<Character> => ({
  status: 'draft',
  lockedAt: seq,
  formerLives: [...character.formerLives, formerLifeOf(character, seq)],
});

function withEntry(standing: Standing, entry: Moment['entry']): Standing {
  const { rolls, answers } = standing;
  return entry.kind === 'answer'
    ? { ...standing, answers: withKey(answers, entry.step, entry) }
    : { ...standing, rolls: withKey(rolls, rollId(entry), entry) };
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
        ...changePast(character, entry),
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
      return { ...changePast(character, entry), ...strike(character, [entry.target], entry) };
    case 'rewind':
      return {
        ...changePast(character, entry),
        ...strike(character, fromThereOn(character, entry.target), entry),
      };
    case 'repin': {
      const game = character.games.get(entry.rules);
      if (!game) throw new Error(`Entry ${entry.seq} pins rules that have not been loaded`);
      const moved = movedTo(standing, game);
      if (character.phase)
        return {
          ...rebased(character, moved, entry),
          approvedMoves: character.approvedMoves.with([entry.seq], 'kept'),
        };
      return {
        ...changePast(character, entry),
        standing: moved,
        ...afterApprovedMove(character, moved, entry.seq),
      };
    }
    case 'adjust':
      return {
        ...rebased(character, { ...standing, adjustments: [...standing.adjustments, entry] }, entry),
        lockedAt: entry.seq,
      };
    case 'benefit':
      return rebased(character, { ...standing, benefits: [...standing.benefits, entry] }, entry);
    case 'award':
      return afterAward(character, entry);
    case 'remove-adjustment':
    case 'remove-benefit':
      return afterRemoval(character, entry);
    case 'remove-award':
      return {
        ...(character.status !== 'approved' && changePast(character, entry)),
        ...afterRemoval(character, entry),
      };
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
    case 'bring':
      return afterBring(character, entry);
    case 'approve':
      return { status: 'approved', unaccepted: false };
    case 'approve-on-trust':
    case 'reinstate':
      return { status: 'approved' };
    case 'withdraw-approval':
      if (isAcceptance(character, entry.target)) return { status: 'submitted', unaccepted: true };
      return standing.growth?.base
        ? { standing: standing.growth.base, phase: { standing, status: 'submitted' } }
        : { status: 'submitted' };
    case 'return':
      return { status: 'draft' };
    case 'refuse':
    case 'abandon':
      return { status: 'abandoned' };
    case 'retire':
      return { status: 'retired' };
    default:
      throw new Error(`Entry ${entry.seq} is of a kind that does not belong there: ${entry.kind}`);
  }
}

/** An open phase takes an entry as a draft would, and becomes the character's sheet once it is approved. */
function effectOnPhase(character: Character, entry: Entry): Partial<Character> {
  const open = inPhase(character);
  const { standing = open.standing, status = open.status, ...rest } = effectOf(open, entry);
  return status === 'draft' || status === 'submitted'
    ? { ...rest, phase: { standing, status } }
    : { ...rest, standing, phase: undefined };
}

/** Does not check the entry: `decide` does that. */
export function apply(character: Character, entry: Entry): Character {
  const effect = (character.phase && PHASE_KINDS.has(entry.kind) ? effectOnPhase : effectOf)(
    character,
    entry,
  );
  const changed = effect.standing && effect.standing !== character.standing;
  return {
    ...character,
    ...effect,
    changedAt: changed ? entry.seq : character.changedAt,
    entries: [...character.entries, entry],
    playerEntries: character.playerEntries + (PLAYER_KINDS.has(entry.kind) ? 1 : 0),
  };
}
