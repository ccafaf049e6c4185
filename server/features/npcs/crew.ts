import { randomBytes } from 'node:crypto';
import { playCandidate, type Candidate } from '@/lib/lab/npcs/candidate';
import { namer } from '@/lib/story/names';
import { readWishes, type Wish } from '@/lib/lab/wishes';
import { replayOf, type Character } from '@/lib/engine/character/character';
import { open, perform } from '@/lib/engine/character/perform';
import type { Game } from '@/lib/engine/system';
import { hashOf } from '@/lib/ledger/chain';
import { LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { allOf, counted } from '@/lib/words';
import { transact, type Queries } from '../../db/transact';
import { inTimeSlice } from '../../pauses';
import type { Runtime } from '../../runtime';
import { stampFor, type Seat } from '../../access/seats';
import { currentGame } from '../rules/campaign-rules';
import { createCharacter } from '../character/characters';

export interface CrewOrder {
  /** Made up by the caller, and the same for a repeat of the same order. */
  order: string;
  count: number;
  wishes: Record<string, string>;
  /** In a game that has levels. Without it, 1. */
  level?: number;
}

export interface Crew {
  ids: string[];
  /** How many lives were played to find them. It exceeds the crew's size when some lives died or missed a wish. */
  lives: number;
}

type NpcRef = { id: string; attempt: number };
type FoundNpc = Candidate & NpcRef;

const NPC_REF = { id: true, attempt: true } as const;

/** The limit on lives played for one crew: a base, plus more for each NPC found so far. A heavy life counts as several. */
const BASE_LIVES = 2_000;
const EXTRA_LIVES_PER_NPC = 400;

const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** No die is ever set or rolled again: a life that dies or misses a wish is dropped whole, and the next one counts it. */
async function findLives(
  game: Game,
  wishes: readonly Wish[],
  ids: readonly string[],
  level?: number,
): Promise<FoundNpc[]> {
  const found: FoundNpc[] = [];
  let [lives, weight] = [0, 0];
  for (const id of ids) {
    for (let attempt = 1; found.at(-1)?.id !== id; attempt++, lives++) {
      if (weight >= BASE_LIVES + EXTRA_LIVES_PER_NPC * found.length) {
        const wanted = allOf(wishes.map(({ feature, option }) => `${feature.label} ${option.name}`));
        const only = `Only ${found.length} of ${counted(lives, 'life', 'lives')}`;
        throw new Refusal(
          wanted
            ? `${only} came out with ${wanted}, so no NPC was made. The campaign’s rules make that rare or impossible: ask for less.`
            : `${only} ended alive under the campaign’s rules, so no NPC was made.`,
        );
      }
      const candidate = await inTimeSlice(() => playCandidate(game, wishes, randomHex, Math.random, level));
      weight += candidate.weight;
      if (candidate.suits) found.push({ ...candidate, id, attempt });
    }
  }
  return found;
}

/** Through the same review rules as any character, and approved by the GM who asked for it. */
async function buildApproved(
  game: Game,
  seat: Seat,
  { id, attempt, commit, acts }: FoundNpc,
): Promise<Character> {
  const stamp = stampFor(seat);
  let character = open(game, { character: id, origin: 'npc', attempt, commit }, stamp);
  for (const act of [...acts, { kind: 'submit' } as const])
    character = await inTimeSlice(() => perform(character, act, stamp));
  return perform(character, { kind: 'approve', target: character.entries.length - 1 }, stamp);
}

async function checkRoom(db: Queries, campaignId: string, count: number): Promise<void> {
  if ((await db.character.count({ where: { campaignId, npc: { not: null } } })) + count > LIMITS.npcs)
    throw new Refusal(`A campaign holds at most ${counted(LIMITS.npcs, 'NPC')}, dismissed ones included.`);
  if ((await db.character.count({ where: { campaignId } })) + count > LIMITS.characters)
    throw new Refusal(`A campaign holds at most ${counted(LIMITS.characters, 'character')}.`);
}

async function storeNpc(
  tx: Queries,
  seat: Seat,
  character: Character,
  { id, ...npc }: FoundNpc,
): Promise<NpcRef> {
  const existing = await tx.character.findUnique({ where: { id }, select: NPC_REF });
  if (existing) return existing;
  await checkRoom(tx, seat.campaignId, 1);
  await createCharacter(tx, seat, character, npc.nextKey, npc.texts);
  return { id, attempt: npc.attempt };
}

/**
 * The ids follow from the order, so a double click makes one crew and a retry finishes one that was cut short.
 * Each NPC has a short transaction of its own, and other requests are served between any two steps.
 */
export async function makeCrew(
  runtime: Runtime,
  seat: Seat,
  { order, count, wishes, level }: CrewOrder,
): Promise<Crew> {
  const { db } = runtime;
  const { campaignId } = seat;
  const ids = Array.from({ length: count }, (_, place) => hashOf({ campaignId, order, place }).slice(0, 32));
  const made = await db.character.findMany({ where: { id: { in: ids } }, select: NPC_REF });
  const missing = ids.filter((id) => !made.some((row) => row.id === id));
  await checkRoom(db, campaignId, missing.length);

  const game = await currentGame(db, campaignId);
  const nextName = namer(Math.random);
  const crew = await findLives(game, readWishes(game, wishes), missing, level);
  for (const found of crew) {
    const character = await buildApproved(game, seat, found);
    const texts = { ...found.texts, name: nextName(game.system.names?.(replayOf(character).life.values)) };
    made.push(
      await transact(db, (tx, announce) => {
        announce({ scope: 'character', campaignId, characterId: found.id });
        return storeNpc(tx, seat, character, { ...found, texts });
      }),
    );
  }
  return { ids, lives: made.reduce((lives, { attempt }) => lives + attempt, 0) };
}
