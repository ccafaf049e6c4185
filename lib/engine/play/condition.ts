import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { withoutZeros, type Amounts } from '../prompts/amounts';
import { COUNTERS } from './counters';
import { initialOf } from './fields';
import type {
  Actor,
  ConditionRules,
  Move,
  MoveResult,
  Party,
  PartyMemberRef,
  PlayChange,
  PlayRules,
} from './move';
import { amountField, changing } from './quick';
import { boundInWords, changeBy, overshoot, type State, type Track } from './track';

// A game's condition as a whole: its own parts, and what every game has.

const partsOf = (rules?: PlayRules): ConditionRules[] => [...(rules?.condition ?? []), COUNTERS];

export const tracksOf = (rules: PlayRules | undefined, actor: Actor): Track[] =>
  partsOf(rules).flatMap((part) => part.tracks?.(actor) ?? []);

export const statesOf = (rules: PlayRules | undefined, actor: Actor): State[] =>
  partsOf(rules).flatMap((part) => part.states?.(actor) ?? []);

/** Lowers or raises any track that has no move of its own for that. */
function stepMove(way: 'lower' | 'raise', actor: Actor, all: readonly Track[]): Move {
  const tracks = all.filter((track) => !track.hidden && track[way] === undefined);
  const options = tracks.map(({ id, name }) => ({ id, label: name }));
  const title = way === 'lower' ? 'Lower' : 'Raise';
  return {
    id: way,
    title,
    fields: [{ kind: 'one', id: 'track', label: 'Track', options }, amountField()],
    plan: ({ track, amount }) =>
      changing(
        '',
        tracks
          .filter(({ id }) => id === track)
          .flatMap((each) => changeBy(actor, each, Number(amount) * (way === 'lower' ? -1 : 1))),
      ),
  };
}

export function quickMovesOf(
  rules: PlayRules | undefined,
  actor: Actor,
  others: readonly PartyMemberRef[],
): Move[] {
  const tracks = tracksOf(rules, actor);
  return [
    stepMove('lower', actor, tracks),
    stepMove('raise', actor, tracks),
    ...partsOf(rules).flatMap((part) => part.moves?.(actor, others) ?? []),
  ];
}

/** One move out of each character's own, with its choices as they start. */
function forEveryone({ id, title, help }: Move, moves: readonly Move[]): Move {
  const open = moves.filter((move) => move.id === id && !move.closed);
  const resultOf = (move: Move): MoveResult =>
    move.plan(Object.fromEntries(move.fields.map((field) => [field.id, initialOf(field)]))).read([]);
  function read(): MoveResult {
    const results = open.map(resultOf);
    return {
      result: 'For the whole party',
      each: results.flatMap(({ result: words, changes: [first] = [] }) =>
        first && words ? { character: first.character, words } : [],
      ),
      changes: results.flatMap(({ changes = [] }) => changes),
    };
  }
  return {
    id,
    title,
    help,
    vital: true,
    closed: open.length > 0 ? undefined : 'It would change nothing for anyone.',
    fields: [],
    plan: () => ({ title, dice: [], read }),
  };
}

/** `memberMoves` are the quick changes of all its members, each by their own rules. */
export function quickPartyMovesOf(
  rules: PlayRules | undefined,
  party: Party,
  memberMoves: readonly Move[],
): Move[] {
  const shared = new Map(memberMoves.filter(({ everyone }) => everyone).map((move) => [move.id, move]));
  return [
    ...[...shared.values()].map((move) => forEveryone(move, memberMoves)),
    ...partsOf(rules).flatMap((part) => part.partyMoves?.(party) ?? []),
  ];
}

/** Takes the changes to one holder. */
export function totalsAfter(play: Amounts, changes: readonly PlayChange[]): Amounts {
  const after = { ...play };
  for (const { id, amount } of changes) after[id] = (after[id] ?? 0) + amount;
  return withoutZeros(after);
}

function limitProblems(play: Amounts): string[] {
  const totals = Object.values(play);
  return [
    totals.some((total) => Math.abs(total) > LIMITS.total) &&
      `Play cannot move a number by more than ${LIMITS.total.toLocaleString('en')} in all.`,
    totals.length > LIMITS.totals &&
      `Play keeps count of at most ${LIMITS.totals.toLocaleString('en')} different things for a character, or for the party.`,
  ].filter((problem) => problem !== false);
}

/** What was wrong already, as after a GM's adjustment, holds nothing up. */
function refuseNew(before: readonly string[], after: readonly string[]): void {
  const added = after.find((problem) => !before.includes(problem));
  if (added) throw new Refusal(added);
}

/** Refuses changes to a character that would leave something impossible. */
export function checkChanges(
  rules: PlayRules | undefined,
  actor: Actor,
  changes: readonly PlayChange[],
): void {
  const after = { ...actor, play: totalsAfter(actor.play, changes) };
  for (const track of tracksOf(rules, after)) {
    const past = overshoot(track, after.play);
    if (Math.abs(past) > Math.abs(overshoot(track, actor.play))) throw new Refusal(boundInWords(track, past));
  }
  const problemsOf = (state: Actor): string[] => [
    ...partsOf(rules).flatMap((part) => part.problems?.(state) ?? []),
    ...limitProblems(state.play),
  ];
  refuseNew(problemsOf(actor), problemsOf(after));
}

export function checkPartyChanges(
  rules: PlayRules | undefined,
  party: Omit<Party, 'members'>,
  changes: readonly PlayChange[],
): void {
  const problemsOf = (play: Amounts): string[] => [
    ...partsOf(rules).flatMap((part) => part.partyProblems?.({ ...party, play }) ?? []),
    ...(Object.values(play).some((total) => total < 0) ? ['The party no longer has that.'] : []),
    ...limitProblems(play),
  ];
  refuseNew(problemsOf(party.play), problemsOf(totalsAfter(party.play, changes)));
}
