import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { KEY_BYTES } from '@/lib/dice/roll';
import { replay } from '@/lib/engine/replay';
import { apply, knowing, type Character } from '@/lib/engine/character/character';
import { extend, load } from '@/lib/engine/character/perform';
import { openRequests, sentBack, waitingRolls } from '@/lib/engine/character/verdicts';
import { rulesHashOf, type Game } from '@/lib/engine/system';
import { validEntries } from '@/lib/ledger/valid-entries';
import { canonical } from '@/lib/ledger/chain';
import type { Entry, Stamp } from '@/lib/ledger/entries';
import type { Texts } from '@/lib/ledger/file';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import { parseJson } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { clearedOnClose } from '../../caches';
import { sql } from '../../db/direct';
import type { Prisma } from '../../db/generated/client';
import type { Db, Queries } from '../../db/transact';
import { inTimeSlice } from '../../pauses';
import { notFound, type Seat } from '../../access/seats';
import { loadGame } from '../rules/pinned-rules';

export interface Tip {
  id: string;
  length: number;
  head: string;
}

/**
 * Spares a command from reading its whole ledger. Each use is checked against the stored head. A replayed life
 * takes up to 250 kB, so one that nobody is playing is soon let go.
 */
const recent = clearedOnClose(new LRUCache<string, Character>({ max: 500, ttl: 60_000 }));
// A timer for each life would hold on to the whole request in which it was set.
setInterval(() => recent.purgeStale(), 10_000).unref();

export const newKey = (): string => randomBytes(KEY_BYTES).toString('hex');

export const stampFor = (seat: Seat): Stamp => ({ at: new Date().toISOString(), by: seat.id });

export const tipOf = ({ opening, entries }: Character): Tip => ({
  id: opening.character,
  length: entries.length,
  head: (entries.at(-1) ?? opening).hash,
});

/** Call only once the character's entries are committed. */
export function remember(character: Character): Character {
  recent.set(character.opening.character, character);
  return character;
}

const texts = new WeakMap<AnyEntry, string>();

export function storedText(entry: AnyEntry): string {
  const text = texts.get(entry) ?? canonical(entry);
  texts.set(entry, text);
  return text;
}

/** Keeps the row's text. One that `canonical` makes is held as its many pieces, at ten times the size. */
function parseEntry<Of extends AnyEntry>(json: string): Of {
  const entry = JSON.parse(json) as Of;
  // A row that has been tampered with may not be an object.
  texts.set(Object(entry) as Of, json);
  return entry;
}

async function readRows(db: Queries, { id, length }: Omit<Tip, 'head'>, from: number): Promise<string[]> {
  const rows = await db.entry.findMany({
    where: { ledgerId: id, seq: { gte: from, lt: length } },
    orderBy: { seq: 'asc' },
    select: { json: true },
  });
  return rows.map(({ json }) => json);
}

export const readEntries = async <Of extends AnyEntry = Entry>(
  db: Queries,
  tip: Omit<Tip, 'head'>,
  from: number,
): Promise<Of[]> => (await readRows(db, tip, from)).map(parseEntry<Of>);

async function gamesPinnedBy(db: Queries, entries: readonly Entry[]): Promise<Game[]> {
  const games: Game[] = [];
  for (const entry of entries) if ('rules' in entry) games.push(await loadGame(db, entry.rules));
  return games;
}

/** A changed ledger that still replays is shown, for the browser to raise its alarm. This is for one that does not. */
function damaged(rows: readonly string[], { head }: Tip): Refusal | undefined {
  const { entries, fault } = validEntries(rows.map(parseJson));
  if (!fault && entries.at(-1)?.hash === head) return undefined;
  const problem = fault ? `Entry ${fault.seq}: ${fault.problem}` : 'Its last entries are missing.';
  return new Refusal(
    `The ledger of this character fails its check. ${problem} Do not trust these dice until the host can explain it.`,
  );
}

async function extendInTurns(start: Character, entries: readonly Entry[]): Promise<Character> {
  let character = start;
  for (const entry of entries) character = await inTimeSlice(() => apply(character, entry));
  return inTimeSlice(() => extend(character, []));
}

async function loadAfresh(db: Queries, tip: Tip): Promise<Character> {
  const rows = await readRows(db, tip, 0);
  try {
    const entries = rows.map(parseEntry<Entry>);
    const [game, ...later] = await gamesPinnedBy(db, entries);
    if (!game || entries.length !== tip.length) throw new Error(`The ledger ${tip.id} is not whole`);
    return await extendInTurns(load(game, entries.slice(0, 1), later), entries.slice(1));
  } catch (error) {
    // A campaign's deletion or a restore may have come between reading the tip and reading its entries.
    if ((await db.ledger.count({ where: { id: tip.id, length: { gte: tip.length } } })) === 0)
      throw notFound('character');
    throw damaged(rows, tip) ?? error;
  }
}

/** The character as it stood at the given tip of its ledger. */
export async function loadCharacter(db: Queries, tip: Tip): Promise<Character> {
  const cached = recent.get(tip.id);
  if (cached) {
    const known = tipOf(cached);
    if (known.head === tip.head) return cached;
    const since = await readEntries(db, tip, known.length);
    if (since[0]?.prev === known.head)
      return remember(await extendInTurns(knowing(cached, await gamesPinnedBy(db, since)), since));
  }
  return remember(await loadAfresh(db, tip));
}

/** Reads the whole ledger again, and drops what is remembered if a stored entry has been changed since. */
export async function checkStored(db: Db, tip: Tip): Promise<void> {
  const cached = recent.get(tip.id)?.entries;
  if (!cached) return;
  // As one text, since Prisma takes longer over each row than the database does.
  const [stored] = await db.direct.rows<{ count: number; lines: string | null }>(sql`
    SELECT CAST(count(*) AS INTEGER) AS "count", string_agg("json" || '\n', '' ORDER BY "seq") AS "lines"
    FROM "Entry" WHERE "ledgerId" = ${tip.id} AND "seq" < ${tip.length}`);
  const lines = cached.slice(0, tip.length).map((entry) => `${storedText(entry)}\n`);
  const intact = stored?.count === tip.length && stored.lines?.startsWith(lines.join(''));
  if (!intact) recent.delete(tip.id);
}

export const entryRows = (ledgerId: string, entries: readonly AnyEntry[]): Prisma.EntryCreateManyInput[] =>
  entries.map((entry) => ({ ledgerId, seq: entry.seq, json: storedText(entry) }));

export async function storeTexts(tx: Queries, ledgerId: string, texts: Partial<Texts>): Promise<void> {
  for (const [id, value] of Object.entries(texts)) {
    if (value === undefined) continue;
    const where = { ledgerId_id: { ledgerId, id } };
    await tx.text.upsert({ where, create: { ledgerId, id, value }, update: { value } });
  }
}

type Summary = Omit<Prisma.CharacterCreateManyInput, 'id' | 'campaignId' | 'ownerId' | 'openerId'>;

/** The columns that let a list show a character without replaying it. A headline may quote only a text that is `binding`, which no edit can change. */
export function summaryOf(character: Character, texts: Texts = {}): Summary {
  const { status, standing, opening } = character;
  const { life, prompt } = replay(standing);
  const { system, rules } = standing.game;
  const { tables } = rules.pack;
  return {
    rulesHash: rulesHashOf(standing.game),
    attempt: opening.attempt,
    status,
    headline:
      system.headline?.(life.values, tables) ??
      system.sheet(life.values, tables, { texts, play: {} }).headline,
    chapterId: prompt ? life.chapter.id : null,
    chapter: prompt ? life.chapter.title : null,
    waitingRolls: waitingRolls(character).length,
    openRequests: openRequests(character).length,
    sentBack: sentBack(character),
  };
}
