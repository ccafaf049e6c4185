import type { Character } from '@/lib/engine/character/character';
import { isCounterId } from '@/lib/engine/play/counters';
import type { SheetContext } from '@/lib/engine/sheet';
import { sheetCopyOf, type SheetCopy } from '@/lib/views/sheet-copy';
import { withVitals } from '@/lib/views/present-copy';
import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import type { Db } from '../../db/transact';
import { discordOf } from '../../exports/discord';
import { markdownOf } from '../../exports/markdown';
import { yieldToEventLoop } from '../../pauses';
import { ownerFilter, type Seat } from '../../access/seats';
import { attemptsOf } from '../character/attempts/counts';
import { namesIn, partyTotals } from '../character/play-totals';
import { readCharacter, sheetContextOf, type StoredCharacter } from '../character/stored-character';
import type { MemberNames } from '@/server/access/member-names';

export interface CopyWithSource {
  copy: SheetCopy;
  character: Character;
  sheetContext: SheetContext;
  ownerId: string;
}

/** The GM's counters and their names, for a character that has been in play. */
async function countersOf(
  db: Db,
  { campaignId, character: { status } }: StoredCharacter,
): Promise<{ partyPlay?: SheetContext['play']; counters?: SheetContext['names'] }> {
  if (status !== 'approved' && status !== 'retired') return {};
  const partyPlay = await partyTotals(db, campaignId);
  return { partyPlay, counters: await namesIn(db, campaignId, Object.keys(partyPlay).filter(isCounterId)) };
}

/** Without `names`, the copy names no person. */
export async function copyOf(db: Db, id: string, names?: MemberNames): Promise<CopyWithSource> {
  const stored = await readCharacter(db, id, { check: true });
  const { character, texts, ownerId } = stored;
  const sheetContext = sheetContextOf(stored, texts);
  const copy = sheetCopyOf(character, sheetContext, (member) => names?.get(member), await attemptsOf(db, id));
  const { partyPlay, counters } = await countersOf(db, stored);
  return {
    copy: withVitals(copy, character, {
      ...sheetContext,
      partyPlay,
      names: { ...sheetContext.names, ...counters },
    }),
    character,
    sheetContext,
    ownerId,
  };
}

/** Those of the party whose sheets the member may see, in the order that they joined it. */
export async function* partyCopies(
  db: Db,
  seat: Seat,
  names: MemberNames,
  limit: { most: number; of: string },
): AsyncGenerator<CopyWithSource> {
  const rows = await db.character.findMany({
    where: { campaignId: seat.campaignId, status: 'approved', ...ownerFilter(seat) },
    orderBy: { updatedAt: 'asc' },
    select: { id: true },
    take: limit.most + 1,
  });
  if (rows.length === 0) throw new Refusal('There is no approved character whose sheet you can see.');
  if (rows.length > limit.most) {
    throw new Refusal(
      `${limit.of} holds at most ${counted(limit.most, 'character')}, and the party has more.`,
    );
  }
  for (const { id } of rows) {
    yield await copyOf(db, id, names);
    await yieldToEventLoop();
  }
}

export interface ExportsView {
  markdown: string;
  /** Messages of at most 2,000 characters. */
  discord: string[];
  /** Whether a Foundry actor can be made of it, once it is finished. */
  foundry: boolean;
}

export async function viewExports(db: Db, id: string): Promise<ExportsView> {
  const { copy, character } = await copyOf(db, id);
  return {
    markdown: markdownOf(copy),
    discord: discordOf(copy),
    foundry: !!character.standing.game.system.foundry,
  };
}
