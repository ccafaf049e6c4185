import { z } from 'zod';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { quickMovesOf } from '@/lib/engine/play/condition';
import { isCounterId } from '@/lib/engine/play/counters';
import type { Actor } from '@/lib/engine/play/move';
import { nameIdFrom, nameIdsIn, withNames } from '@/lib/engine/play/names';
import type { Sheet, SheetItem } from '@/lib/engine/sheet';
import { hashOf } from '@/lib/ledger/chain';
import type { FileCondition } from '@/lib/ledger/file';
import { LIMITS } from '@/lib/limits';
import { parse } from '@/lib/parse';
import { Refusal } from '@/lib/refusal';
import { sheetChanges, type SheetChange } from '@/lib/views/sheet-changes';
import { vitalsOf } from '@/lib/views/vitals';
import { counted } from '@/lib/words';
import type { Queries } from '../../db/transact';
import { lineInput } from '../../trpc/inputs';
import { namesIn } from '../character/play-totals';

// What play had changed comes along as running totals that belong to no move, so that nobody here can undo them.

export type Condition = Pick<FileCondition, 'totals' | 'names'>;

interface ComingCondition extends Condition {
  /** For each name's id, the one that it had in the file. */
  oldIds: Record<string, string>;
}

const amount = z
  .int('Each total of its condition must be a whole number.')
  .refine(
    (total) => Math.abs(total) <= LIMITS.total,
    `A total of its condition is at most ${LIMITS.total.toLocaleString('en')} either way.`,
  );

const withCondition = z.object({
  condition: z
    .object({
      totals: z.record(z.string(), amount),
      names: z.record(z.string(), lineInput('A name in its condition')).default({}),
    })
    .default({ totals: {}, names: {} }),
});

/** Printable, even once the percent-encoded name that it may hold is decoded. */
const TOTAL_ID = /^(?!.*%[01][0-9a-f])[ -~]{1,1000}$/i;

function actorOf(character: Character, { totals, names }: Condition): Actor {
  const { values, tables } = replayOf(character).life;
  return { id: character.opening.character, name: '', values, tables, texts: {}, play: totals, names };
}

function changeInWords({ section, label, before, after, note }: SheetChange): string {
  if (before === after) return `${label}: ${note}`;
  if (before !== undefined && after !== undefined) return `${label}: ${before} → ${after}`;
  const amount = before ?? after;
  const what = amount === 'yes' || amount === '×1' ? label : `${label} ${amount}`;
  return `${section}: ${what} ${before === undefined ? 'added' : 'gone'}`;
}

/** How the sheet and the vitals differ from those that the ledger alone gives, and what rolls are due. */
export function conditionInWords(character: Character, condition: Condition): string[] {
  const { system } = character.standing.game;
  const [fresh, now] = [actorOf(character, { totals: {}, names: {} }), actorOf(character, condition)];
  const [before, after] = [vitalsOf(system.play, fresh), vitalsOf(system.play, now)];
  const tracks = after.tracks.flatMap(({ id, name, value }) => {
    const start = before.tracks.find((track) => track.id === id)?.value ?? 0;
    return start === value ? [] : `${name}: ${start} → ${value}`;
  });
  function sheetOf(actor: Actor): Sheet {
    const sheet = system.sheet(actor.values, actor.tables, actor);
    const isNoTrack = ({ vital }: SheetItem): boolean => !after.tracks.some(({ id }) => id === vital);
    return {
      ...sheet,
      sections: sheet.sections.map((each) => ({ ...each, items: each.items.filter(isNoTrack) })),
    };
  }
  const lines = sheetChanges(sheetOf(fresh), sheetOf(now)).map(changeInWords);
  const owed = (system.play?.sheetMoves(now, []) ?? [])
    .filter(({ due }) => due)
    .map(({ title, help = '' }) => `Due: ${title}. ${help}`.trim());
  return [...new Set([...tracks, ...after.states.map(({ name }) => name), ...owed, ...lines])];
}

/** Nothing verifies a file's totals, and a game's code may not expect them. So all that reads them is tried first. */
function tryOut(character: Character, condition: Condition): void {
  const { system } = character.standing.game;
  const actor = actorOf(character, condition);
  try {
    conditionInWords(character, condition);
    quickMovesOf(system.play, actor, []);
    system.party?.([actor]);
  } catch {
    throw new Refusal('The condition in that file does not fit the character’s rules.');
  }
}

/** `id` is the copy's. Its names take new ids, which can be no others of the campaign. A GM's counters stay behind. */
export function conditionThatComes(character: Character, file: unknown, id: string): ComingCondition {
  const given = parse(withCondition, file).condition;
  const kept = Object.entries(given.totals).filter(([total, sum]) => sum !== 0 && !isCounterId(total));
  const oldIds = nameIdsIn(kept.map(([total]) => total));
  if (Math.max(kept.length, oldIds.length) > LIMITS.totals)
    throw new Refusal(`A character’s condition has at most ${counted(LIMITS.totals, 'total')}.`);
  if (kept.some(([total]) => !TOTAL_ID.test(total)))
    throw new Refusal('A total of its condition has an id that is not valid.');
  const newId = (old: string): string => nameIdFrom(hashOf([id, old]));
  const newIds = Object.fromEntries(oldIds.map((old) => [old, newId(old)]));
  const condition = {
    totals: Object.fromEntries(kept.map(([total, sum]) => [withNames(total, newIds), sum])),
    names: Object.fromEntries(oldIds.map((old) => [newId(old), given.names[old] ?? ''])),
    oldIds: Object.fromEntries(oldIds.map((old) => [newId(old), old])),
  };
  tryOut(character, condition);
  return condition;
}

/** The accounts that wrote names on this server, by a name's id and its words. */
async function authorsOf(tx: Queries, ids: string[]): Promise<Map<string, string | null>> {
  const plays = await tx.play.findMany({
    where: { nameId: { in: ids } },
    select: { nameId: true, label: true, ledger: { select: { member: { select: { userId: true } } } } },
  });
  const brought = await tx.text.findMany({ where: { id: { in: ids } } });
  return new Map([
    ...plays.map(({ nameId, label, ledger }) => [`${nameId} ${label}`, ledger.member.userId] as const),
    ...brought.map(({ id, value, authorId }) => [`${id} ${value}`, authorId] as const),
  ]);
}

/** A name stays its author's to download and erase. One that nobody here wrote is the account's that brings it. */
export async function storeCondition(
  tx: Queries,
  userId: string,
  characterId: string,
  { totals, names, oldIds }: ComingCondition,
): Promise<void> {
  const authors = await authorsOf(tx, Object.values(oldIds));
  await tx.playChange.createMany({
    data: Object.entries(totals).map(([total, sum]) => ({ characterId, total, amount: sum })),
  });
  await tx.text.createMany({
    data: Object.entries(names).map(([id, value]) => ({
      ledgerId: characterId,
      id,
      value,
      authorId: authors.get(`${oldIds[id]} ${value}`) ?? userId,
    })),
  });
}

/** The condition that a character came with. */
export async function readCondition(
  db: Queries,
  campaignId: string,
  characterId: string,
): Promise<Condition> {
  const rows = await db.playChange.findMany({
    where: { characterId, playId: null },
    orderBy: { total: 'asc' },
  });
  const totals = Object.fromEntries(rows.map((row) => [row.total, row.amount]));
  return { totals, names: await namesIn(db, campaignId, Object.keys(totals)) };
}
