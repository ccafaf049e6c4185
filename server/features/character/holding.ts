import { dequal } from 'dequal/lite';
import { LRUCache } from 'lru-cache';
import { recall } from '@/lib/engine/character/character';
import type { Command } from '@/lib/engine/character/command';
import { Refusal } from '@/lib/refusal';
import { FINISHED, placeOf, type Place } from '@/lib/views/place';
import type { Seat } from '../../access/seats';
import { AT_TABLE } from '../../access/table';
import type { Tip } from '../../db/ledgers';
import type { News } from '../../db/news';
import type { Db } from '../../db/transact';
import { loadCharacter } from './character-cache';
import type { StoredCharacter } from './stored-character';

// A life is held at the start of a chapter while another player is further back. Places are in one order, and each
// player has one place, so whoever is last is never held.

export interface Life extends Place {
  id: string;
  memberId: string;
  userId: string | null;
  updatedAt: Date;
}

/** A player who has a life under way or finished. Nobody else is waited for. */
export interface Player {
  memberId: string;
  /** The furthest first. */
  lives: Life[];
  /** How far the others take them to be: by their furthest life, or further if the GM has let the others go on. */
  rank: number;
  /** Whether the GM has said not to wait for them at all. */
  excused: boolean;
}

/** Each draft is replayed, so in a campaign of thousands only those that changed last are waited for. */
const MAX_LIVES = 200;

/** By a ledger's head. A waiting player's life would otherwise leave the cache of characters, and be read again. */
const places = new LRUCache<string, Place>({ max: 5_000 });

/** A ledger that cannot be read cannot be played on either, so it counts as finished. */
async function placeAt(db: Db, tip: Tip): Promise<Place> {
  try {
    const place = places.get(tip.head) ?? placeOf(await loadCharacter(db, tip));
    places.set(tip.head, place);
    return place;
  } catch (error) {
    if (error instanceof Refusal) return { rank: FINISHED };
    throw error;
  }
}

export async function playersIn(db: Db, campaignId: string): Promise<Player[]> {
  const rows = await db.character.findMany({
    where: { campaignId, ...AT_TABLE },
    orderBy: { updatedAt: 'desc' },
    take: MAX_LIVES,
    select: {
      status: true,
      updatedAt: true,
      owner: { select: { id: true, userId: true, countsAs: true } },
      ledger: { select: { id: true, length: true, head: true } },
    },
  });
  const players = new Map<string, Player>();
  for (const { status, updatedAt, owner, ledger } of rows) {
    const { id: memberId, userId, countsAs } = owner;
    const known = players.get(memberId);
    const player = known ?? { memberId, lives: [], rank: countsAs, excused: countsAs === FINISHED };
    players.set(memberId, player);
    // A player who has begun a draft since their character was approved is on the way again.
    if (status === 'approved' && known) continue;
    const place = status === 'draft' ? await placeAt(db, ledger) : { rank: FINISHED };
    const life = { ...place, id: ledger.id, memberId, userId, updatedAt };
    player.lives = [...player.lives, life].sort((a, b) => b.rank - a.rank);
    player.rank = Math.max(player.rank, place.rank);
  }
  return [...players.values()];
}

/** Those for whom a life of this player's waits. */
const awaitedAt = (place: Place, memberId: string, players: readonly Player[]): Player[] =>
  place.after ? players.filter((other) => other.memberId !== memberId && other.rank < place.rank) : [];

/** The furthest life that is held, of each player who has one. */
export const heldAmong = (players: readonly Player[]): Life[] =>
  players.flatMap(
    ({ memberId, lives }) => lives.find((life) => awaitedAt(life, memberId, players).length > 0) ?? [],
  );

/** The ids of the characters that are held, in any of these campaigns. */
export async function heldIn(db: Db, campaignIds: string[]): Promise<string[]> {
  const where = { id: { in: campaignIds }, holdChapters: true };
  const campaigns = campaignIds.length > 0 ? await db.campaign.findMany({ where, select: { id: true } }) : [];
  const tables = await Promise.all(campaigns.map(({ id }) => playersIn(db, id)));
  return tables.flatMap((players) =>
    players
      .flatMap(({ lives }) => lives)
      .filter((life) => awaitedAt(life, life.memberId, players).length > 0)
      .map(({ id }) => id),
  );
}

/** Those for whom the member's own character waits. A GM's characters and NPCs never do. */
export async function awaitedBy(db: Db, seat: Seat, { character }: StoredCharacter): Promise<Player[]> {
  if (!seat.policy.holdChapters || seat.role === 'gm' || character.status !== 'draft') return [];
  const place = placeOf(character);
  return place.after ? awaitedAt(place, seat.id, await playersIn(db, seat.campaignId)) : [];
}

/** Refuses the first step of a chapter while the life is held. `stored` is the character before the command. */
export async function checkHold(
  db: Db,
  seat: Seat,
  stored: StoredCharacter,
  command: Command,
): Promise<void> {
  if (!seat.policy.holdChapters || !('step' in command)) return;
  if (command.step !== recall(stored.character).prompt?.step) return;
  if ((await awaitedBy(db, seat, stored)).length > 0)
    throw new Refusal('Your GM is holding everyone here until the others have caught up.');
}

/** News for everyone, if a command may have changed who is held. It does not say whose command it was. */
export function holdNews(
  { campaignId, policy }: Seat,
  before: StoredCharacter,
  after: StoredCharacter,
): News[] {
  if (!policy.holdChapters || after.npc) return [];
  const [from, to] = [before, after].map(({ character }) => [character.status, placeOf(character)]);
  return dequal(from, to) ? [] : [{ scope: 'hold', campaignId }];
}
