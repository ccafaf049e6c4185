import { link } from '@/lib/ledger/chain';
import { entrySchema, type EntryBody, type Entry, type EntryOf, type Stamp } from '@/lib/ledger/entries';
import { FILE_FORMAT, FILE_VERSION, type CharacterFile, type Texts } from '@/lib/ledger/file';
import { withoutPauses, type Pausing } from '@/lib/pauses';
import { writeEarlierRules } from '../earlier-rules';
import { rulesHashOf, type Game } from '../system';
import { apply, begin } from './apply';
import { withGames, replayOf, type Character } from './character';
import { decide, removalsWith, type Act } from './decide';
import { unexplained, voidsDue } from './kept-life';
import { underWay } from './phase';

export type Opening = Omit<EntryBody<EntryOf<'open'>>, 'kind' | 'rules'>;

/** Entries are permanent, so check the form of each before it is written. */
const wellFormed = (entry: Entry): Entry => entrySchema.parse(entry);

export function open(game: Game, opening: Opening, stamp: Stamp): Character {
  const entry = link(undefined, { kind: 'open', ...opening, rules: rulesHashOf(game) }, stamp);
  return load(game, [wellFormed(entry)]);
}

const append = (character: Character, bodies: readonly EntryBody[], stamp: Stamp): Character =>
  bodies.reduce((so, body) => apply(so, link(so.entries.at(-1), body, stamp)), character);

/** Appends entries, and then a `void` for each kept answer that no longer fits. */
export function record(character: Character, bodies: readonly EntryBody[], stamp: Stamp): Character {
  const next = append(character, bodies, stamp);
  // Entries are permanent, so replay now: if the procedure throws on them, nothing is written.
  replayOf(underWay(next));
  return append(next, voidsDue(next), stamp);
}

/** Carries out an act, or throws a `Refusal`. */
export function perform(character: Character, act: Act, stamp: Stamp): Character {
  const next = record(character, [...decide(character, act), ...removalsWith(character, act)], stamp);
  next.entries.slice(character.entries.length).forEach(wellFormed);
  return next;
}

/** Continues a character with entries that were checked when they were stored. */
export function extend(character: Character, entries: readonly Entry[]): Character {
  const next = entries.reduce(apply, character);
  const misfit = unexplained(next)?.seq ?? voidsDue(next)[0]?.target;
  if (misfit !== undefined)
    throw new Error(`Entry ${misfit} of ${next.opening.character} does not fit on replay`);
  return next;
}

/** `game` is the one that the ledger opens with, and `later` those that it is moved to. */
export function load(
  game: Game,
  [opening, ...rest]: readonly Entry[],
  later: readonly Game[] = [],
): Character {
  if (opening?.kind !== 'open') throw new Error('A ledger must start with an `open` entry');
  return extend(withGames(begin(game, opening), later), rest);
}

const NEWER_KINDS: readonly Entry['kind'][] = [
  'withdraw-approval',
  'remove-adjustment',
  'benefit',
  'award',
  'bring',
];

/** Whether it has an entry that a reader of version 1 would not know, or would call illegal. */
const hasNewerEntries = ({ entries, approvedMoves }: Character): boolean =>
  entries.some(
    (entry) => NEWER_KINDS.includes(entry.kind) || approvedMoves.has(entry.seq) || 'dead' in entry,
  );

export function* writeFile(character: Character, texts: Texts): Pausing<CharacterFile> {
  const { entries, games, standing } = character;
  const pinned = new Set(entries.flatMap((entry) => ('rules' in entry ? entry.rules : [])));
  pinned.delete(rulesHashOf(standing.game));
  const earlier = [...pinned].flatMap((hash) => games.get(hash)?.rules ?? []);
  const earlierRules = yield* writeEarlierRules(earlier, standing.game.rules.pack);
  return {
    format: FILE_FORMAT,
    // The lowest version that can hold it, so that older releases can read as many files as possible.
    version: earlierRules.some(({ patch }) => patch) || hasNewerEntries(character) ? FILE_VERSION : 1,
    rules: standing.game.rules,
    ...(pinned.size > 0 && { earlierRules }),
    values: replayOf(character).life.values,
    texts,
    ledger: entries,
  };
}

export const toFile = (character: Character, texts: Texts): CharacterFile =>
  withoutPauses(writeFile(character, texts));
