import { replayOf } from '@/lib/engine/character/character';
import type { SheetSection } from '@/lib/engine/sheet';
import type { PartyMember, System } from '@/lib/engine/system';
import type { Attempts } from '@/lib/views/attempts';
import { interventionsOf } from '@/lib/views/sheet';
import { findSystem } from '@/lib/systems';
import type { Texts } from '@/lib/ledger/file';
import { Refusal } from '@/lib/refusal';
import type { Prisma } from '../../db/generated/client';
import type { Db } from '../../db/transact';
import { inTimeSlice } from '../../pauses';
import { maySee, ownerFilter, NOT_NPC, SEATED, type Seat } from '../../access/seats';
import { attemptCounter } from '../character/attempts/counts';
import { nameOf } from '../character/character-list';
import { loadCharacter } from '../character/character-cache';
import { namesIn, playTotals } from '../character/play-totals';

interface CharacterRef {
  id: string;
  ownerId: string;
  name: string;
  headline: string;
  brought: boolean;
}

export interface PartyView {
  /** The approved characters. Every member may see who they are, and what they share. */
  members: CharacterRef[];
  /** What the system totals for them. */
  sections: SheetSection[];
  /** Those that the member may see, approved or still being made. */
  sheets: (CharacterRef & {
    approved: boolean;
    attempts: Attempts;
    interventions: string[];
    sections: SheetSection[];
  })[];
  /** The skills that none of them has. Only for a member who sees them all, in a system with skills. */
  lacking?: string[];
  /** How many characters are left out, of a campaign too large to show. */
  more: number;
  /** Those that count for nothing here, because their ledgers cannot be read. */
  damaged: CharacterRef[];
}

/** Each is replayed, so a campaign of thousands is shown by those that changed last. */
const MAX_APPROVED = 40;
const MAX_UNFINISHED = 20;

const WITH_TIP = {
  ledger: { select: { id: true, length: true, head: true, texts: { where: { id: 'name' } } } },
} as const;

type Row = Prisma.CharacterGetPayload<{ include: typeof WITH_TIP }>;

const named = (row: Row): CharacterRef => ({
  id: row.id,
  ownerId: row.ownerId,
  name: nameOf(row),
  headline: row.headline,
  brought: row.brought,
});

async function latest(
  db: Db,
  where: Prisma.CharacterWhereInput,
  take: number,
): Promise<{ rows: Row[]; more: number }> {
  const rows = await db.character.findMany({
    where,
    orderBy: { updatedAt: 'desc' },
    take,
    include: WITH_TIP,
  });
  const more = rows.length < take ? 0 : (await db.character.count({ where })) - take;
  // In an order that no roll changes, so that columns keep their places.
  return { rows: rows.sort((a, b) => a.ownerId.localeCompare(b.ownerId) || a.attempt - b.attempt), more };
}

type LoadedMember = PartyMember & { interventions: string[]; pinned: System; names: Texts };

async function readMember(db: Db, row: Row): Promise<LoadedMember | undefined> {
  try {
    const character = await loadCharacter(db, row.ledger);
    const { standing } = character;
    const play = row.status === 'approved' ? await playTotals(db, row.id) : {};
    return {
      interventions: interventionsOf(character),
      pinned: standing.game.system,
      name: nameOf(row) || row.headline,
      values: replayOf(character).life.values,
      tables: standing.game.rules.pack.tables,
      play,
      names: await namesIn(db, row.campaignId, Object.keys(play)),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A built-in game's latest revision reads them all. Each version of a GM's own game reads only its own. */
const readerOf = ({ pinned }: LoadedMember): System => (pinned.describedBy ? pinned : findSystem(pinned.id));

const partySections = (party: readonly LoadedMember[]): SheetSection[] =>
  [...new Set(party.map(readerOf))].flatMap(
    (system) => system.party?.(party.filter((member) => readerOf(member) === system)) ?? [],
  );

/** Members may be pinned to different packs, so a skill counts if any of their packs has it. */
function missingSkills(members: readonly LoadedMember[]): string[] | undefined {
  if (!members.some((member) => readerOf(member).skills)) return undefined;
  const skills = members.flatMap((member) => readerOf(member).skills?.(member.values, member.tables) ?? []);
  const held = new Set(skills.filter((skill) => skill.held).map(({ id }) => id));
  const names = new Map(skills.filter(({ id }) => !held.has(id)).map(({ id, name }) => [id, name]));
  return [...names.values()].sort((a, b) => a.localeCompare(b, 'en'));
}

export async function viewParty(db: Db, seat: Seat): Promise<PartyView> {
  const { campaignId } = seat;
  const seen = ownerFilter(seat);
  const approved = await latest(db, { campaignId, status: 'approved', ...NOT_NPC }, MAX_APPROVED);
  const underWay = await latest(
    db,
    { campaignId, status: { in: ['draft', 'submitted'] }, dead: false, owner: SEATED, ...seen },
    MAX_UNFINISHED,
  );

  const read: { row: Row; member: LoadedMember }[] = [];
  const damaged: CharacterRef[] = [];
  for (const row of [...approved.rows, ...underWay.rows]) {
    const member = await readMember(db, row);
    if (member) read.push({ row, member });
    else damaged.push(named(row));
  }
  const party = read.filter(({ row }) => row.status === 'approved').map(({ member }) => member);
  const everyone = read.map(({ member }) => member);
  const attemptsOf = await attemptCounter(
    db,
    read.map(({ row }) => row),
  );
  const sheets = read
    .filter(({ row }) => maySee(seat, row))
    .map(({ row, member: { values, tables, play = {}, names, interventions, pinned } }) =>
      inTimeSlice(() => ({
        ...named(row),
        approved: row.status === 'approved',
        attempts: attemptsOf(row),
        interventions,
        sections: pinned.sheet(values, tables, { texts: {}, play, names }).sections,
      })),
    );

  return {
    sheets: await Promise.all(sheets),
    members: approved.rows.map(named),
    sections: partySections(party),
    // The missing skills would tell a player what the hidden sheets have.
    lacking: seen.ownerId ? undefined : missingSkills(everyone),
    more: approved.more + underWay.more,
    damaged,
  };
}
