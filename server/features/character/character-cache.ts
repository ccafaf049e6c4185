import { LRUCache } from 'lru-cache';
import { apply } from '@/lib/engine/character/apply';
import { withGames, type Character } from '@/lib/engine/character/character';
import { extend, load } from '@/lib/engine/character/perform';
import type { Game } from '@/lib/engine/system';
import type { Entry } from '@/lib/ledger/entries';
import { validEntries } from '@/lib/ledger/valid-entries';
import { parseJson } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { notFound } from '../../access/seats';
import { clearedOnClose } from '../../caches';
import { parseEntry, readEntries, readEntryRows, rowsMatch, type Tip } from '../../db/ledgers';
import { alreadyRead, readAhead } from '../../db/read-ahead';
import type { Db, Queries } from '../../db/transact';
import { inTimeSlice } from '../../pauses';
import { loadGame } from '../rules/pinned-rules';

/**
 * Spares a command from reading its whole ledger. Each use is checked against the stored head. A replayed life
 * takes up to 250 kB, so one that nobody is playing soon expires.
 */
const recent = clearedOnClose(
  new LRUCache<string, Character>({ max: 500, ttl: 60_000, updateAgeOnGet: true }),
);
// A timer for each life would hold on to the whole request in which it was set.
setInterval(() => recent.purgeStale(), 10_000).unref();

export const tipOf = ({ opening, entries }: Character): Tip => ({
  id: opening.character,
  length: entries.length,
  head: (entries.at(-1) ?? opening).hash,
});

/** Call only once the character's entries are committed. */
export function cacheCharacter(character: Character): Character {
  recent.set(character.opening.character, character);
  return character;
}

async function gamesPinnedBy(db: Queries, entries: readonly Entry[]): Promise<Game[]> {
  const games: Game[] = [];
  for (const entry of entries) if ('rules' in entry) games.push(await loadGame(db, entry.rules));
  return games;
}

/** Says why a ledger does not replay. One that was altered and still replays is shown, and the browser's check flags it. */
function damageIn(rows: readonly string[], { head }: Tip): Refusal | undefined {
  const { entries, fault } = validEntries(rows.map(parseJson));
  if (!fault && entries.at(-1)?.hash === head) return undefined;
  const problem = fault ? `Entry ${fault.seq}: ${fault.problem}` : 'Its last entries are missing.';
  return new Refusal(
    `The ledger of this character fails its check. ${problem} Do not trust these dice until the host can explain it.`,
  );
}

async function extendInSlices(start: Character, entries: readonly Entry[]): Promise<Character> {
  let character = start;
  for (const entry of entries) character = await inTimeSlice(() => apply(character, entry));
  return inTimeSlice(() => extend(character, []));
}

async function loadWhole(db: Queries, tip: Tip): Promise<Character> {
  const rows = await readEntryRows(db, tip, 0);
  try {
    const entries = rows.map(parseEntry<Entry>);
    const [game, ...later] = await gamesPinnedBy(db, entries);
    if (!game || entries.length !== tip.length) throw new Error(`The ledger ${tip.id} is not whole`);
    return await extendInSlices(load(game, entries.slice(0, 1), later), entries.slice(1));
  } catch (error) {
    // A campaign's deletion or a restore may have come between reading the tip and reading its entries.
    if ((await db.ledger.count({ where: { id: tip.id, length: { gte: tip.length } } })) === 0)
      throw notFound('character');
    throw damageIn(rows, tip) ?? error;
  }
}

async function loadLatest(db: Queries, id: string): Promise<Character | undefined> {
  const tip = await db.ledger.findUnique({ where: { id }, select: { id: true, length: true, head: true } });
  return tip ? loadCharacter(db, tip) : undefined;
}

/** Has those that are not cached replayed outside the transaction. One that needs several should name them all first. */
export function loadAhead(db: Queries, characters: readonly { id: string; head?: string }[]): void {
  const missing = characters.filter(({ id, head }) => {
    const cached = recent.get(id);
    return !cached || (head !== undefined && tipOf(cached).head !== head);
  });
  readAhead(
    db,
    missing.map(({ id }) => [id, (outside) => loadLatest(outside, id)]),
  );
}

/** The character as it stood at the given tip of its ledger. */
export async function loadCharacter(db: Queries, tip: Tip): Promise<Character> {
  loadAhead(db, [tip]);
  const cached = (await alreadyRead<Character | undefined>(db, tip.id)) ?? recent.get(tip.id);
  if (cached) {
    const known = tipOf(cached);
    if (known.head === tip.head) return cached;
    const since = await readEntries<Entry>(db, tip, known.length);
    if (since[0]?.prev === known.head)
      return cacheCharacter(await extendInSlices(withGames(cached, await gamesPinnedBy(db, since)), since));
  }
  return cacheCharacter(await loadWhole(db, tip));
}

/** Reads the whole ledger again, and drops the cached character if a row has been changed since it was loaded. */
export async function dropIfAltered(db: Db, tip: Tip): Promise<void> {
  const cached = recent.get(tip.id);
  if (cached && !(await rowsMatch(db, tip, cached.entries))) recent.delete(tip.id);
}
