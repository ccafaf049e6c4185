import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { KEY_BYTES } from '@/lib/dice/roll';
import { replay } from '@/lib/engine/replay';
import type { Character } from '@/lib/engine/review/character';
import { extend, load } from '@/lib/engine/review/perform';
import { canonical } from '@/lib/ledger/chain';
import type { Entry, Stamp } from '@/lib/ledger/entries';
import type { Prisma } from '../db/generated/client';
import type { Queries } from '../db/transact';
import type { Seat } from './access';
import { loadGame } from './pinned-rules';

interface Tip {
  id: string;
  length: number;
  head: string;
}

/** Spares a command from reading its whole ledger. Each use is checked against the stored head. */
const recent = new LRUCache<string, Character>({ max: 500 });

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

async function readEntries(db: Queries, { id, length }: Tip, from: number): Promise<Entry[]> {
  const rows = await db.entry.findMany({
    where: { ledgerId: id, seq: { gte: from, lt: length } },
    orderBy: { seq: 'asc' },
    select: { json: true },
  });
  return rows.map(({ json }) => JSON.parse(json) as Entry);
}

/** The character as it stood at the given tip of its ledger. */
export async function loadCharacter(db: Queries, tip: Tip): Promise<Character> {
  const cached = recent.get(tip.id);
  if (cached) {
    const known = tipOf(cached);
    if (known.head === tip.head) return cached;
    const since = await readEntries(db, tip, known.length);
    if (since[0]?.prev === known.head) return remember(extend(cached, since));
  }
  const { rulesHash } = await db.character.findUniqueOrThrow({
    where: { id: tip.id },
    select: { rulesHash: true },
  });
  return remember(load(await loadGame(db, rulesHash), await readEntries(db, tip, 0)));
}

export const entryRows = ({ opening, entries }: Character, from: number): Prisma.EntryCreateManyInput[] =>
  entries
    .slice(from)
    .map((entry) => ({ ledgerId: opening.character, seq: entry.seq, json: canonical(entry) }));

/** The columns that let a list show a character without replaying it. */
export function summaryOf(
  character: Character,
): Pick<Prisma.CharacterCreateManyInput, 'attempt' | 'status' | 'headline' | 'chapter' | 'waitingRolls'> {
  const { status, standing, fates, opening } = character;
  const { life, prompt } = replay(standing);
  const underReview = status === 'draft' || status === 'submitted';
  return {
    attempt: opening.attempt,
    status,
    headline: standing.game.system.sheet(life.values, standing.game.rules.pack.tables).headline,
    chapter: prompt ? life.chapter.title : null,
    waitingRolls: underReview ? [...standing.rolls.values()].filter(({ seq }) => !fates.has(seq)).length : 0,
  };
}
