import { layersOf } from '@/lib/engine/character/phase';
import type { SheetSection } from '@/lib/engine/sheet';
import { interventionsOf } from '@/lib/views/sheet';
import { Refusal } from '@/lib/refusal';
import type { Prisma } from '@/server/db/generated/client';
import type { Db } from '@/server/db/transact';
import { yieldToEventLoop } from '@/server/pauses';
import { notFound, ownerFilter, NOT_NPC, type Seat } from '@/server/access/seats';
import { summarise, type CharacterSummary } from '../character-list';
import { loadCharacter } from '../character-cache';
import { attemptViewer, type AttemptsView } from './views';

export interface ComparedSheet extends CharacterSummary {
  /** The member who started it. */
  openerId: string;
  interventions: string[];
  sections: SheetSection[];
  /** Set, in place of a sheet, when its ledger cannot be read. */
  damaged?: true;
}

export interface Comparison extends AttemptsView {
  /** The character asked about, which is on every page. */
  subject: ComparedSheet;
  /** The other attempts of the member who started it and of the one who plays it, in the order of their numbers. */
  others: ComparedSheet[];
  pages: number;
  /** How many more there are that this member may not see. */
  unseen: number;
}

/** Each is replayed. */
const PAGE_SIZE = 8;

const WITH_TIP = {
  ledger: { select: { id: true, length: true, head: true, texts: { where: { id: 'name' } } } },
} as const;

/** As it was made: what has happened to it in play is no part of how it was rolled. */
async function sheetOf(
  db: Db,
  row: Prisma.CharacterGetPayload<{ include: typeof WITH_TIP }>,
): Promise<ComparedSheet> {
  const about = { ...summarise(row), openerId: row.openerId };
  await yieldToEventLoop();
  try {
    const character = await loadCharacter(db, row.ledger);
    const { system, rules } = character.standing.game;
    const [creation = character.standing] = layersOf(character.standing);
    const { values } = character.replays.get(creation).life;
    const { sections } = system.sheet(values, rules.pack.tables);
    return { ...about, interventions: interventionsOf(character), sections };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...about, interventions: [], sections: [], damaged: true };
  }
}

export async function compareAttempts(db: Db, seat: Seat, id: string, page: number): Promise<Comparison> {
  const row = await db.character.findUnique({ where: { id }, include: WITH_TIP });
  if (!row) throw notFound('character');
  if (row.npc) throw new Refusal('An NPC is nobody’s attempt, so there is nothing to compare it with.');
  const owner = await db.member.findUniqueOrThrow({
    where: { id: row.ownerId },
    select: { uncounted: true },
  });
  const runs = [{ openerId: row.openerId, uncounted: row.uncounted }];
  if (row.ownerId !== row.openerId) runs.push({ openerId: row.ownerId, ...owner });
  const all = { AND: { OR: runs }, id: { not: id }, ...NOT_NPC };
  const seen = { ...all, ...ownerFilter(seat) };
  const shown = await db.character.count({ where: seen });
  const rows = await db.character.findMany({
    where: seen,
    // Those of the member who started it come first.
    orderBy: [{ openerId: row.openerId < row.ownerId ? 'asc' : 'desc' }, { attempt: 'asc' }],
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
    include: WITH_TIP,
  });
  const others: ComparedSheet[] = [];
  for (const other of rows) others.push(await sheetOf(db, other));
  return {
    ...(await attemptViewer(db, seat, [row]))(row),
    subject: await sheetOf(db, row),
    others,
    pages: Math.max(1, Math.ceil(shown / PAGE_SIZE)),
    unseen: (await db.character.count({ where: all })) - shown,
  };
}
