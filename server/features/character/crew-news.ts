import { recall, type Character } from '@/lib/engine/character/character';
import { diedInService } from '@/lib/engine/character/death';
import { underWay } from '@/lib/engine/character/phase';
import { memo } from '@/lib/memo';
import { momentChanges, momentsOf, type LifeHead } from '@/lib/views/crew';
import type { Seat } from '../../access/seats';
import { LIVING } from '../../access/table';
import type { News } from '../../db/news';

/** A character, with what an open table shows beside its ledger. */
export interface Shown extends Pick<LifeHead, 'ownerId' | 'name' | 'headline'> {
  character: Character;
}

/** A PostgreSQL notification holds 8,000 bytes, some of which wrap the update. */
const MAX_UPDATE_BYTES = 7_500;

export function headOf({ character, ownerId, name, headline }: Shown): LifeHead {
  const { opening, status, entries } = character;
  const { life, prompt } = recall(underWay(character));
  const chapter = prompt ? { id: life.chapter.id, title: life.chapter.title } : null;
  return {
    characterId: opening.character,
    ownerId,
    name,
    headline,
    status,
    ...(diedInService(character) && { dead: true }),
    brought: opening.kind === 'bring',
    chapter,
    length: entries.length,
  };
}

const skillsOf = memo((character: Character): string => {
  const { system, rules } = character.standing.game;
  const living = LIVING.includes(character.status) && !diedInService(character);
  const skills = living ? system.skills?.(recall(character).life.values, rules.pack.tables) : [];
  return (skills ?? []).flatMap(({ id, held }) => (held ? id : [])).join();
});

/**
 * What an open table is told of a write. It is made once, from what the writer holds, so that nobody who hears it
 * has to read anything. A new character has no `before`.
 */
export function crewNews({ campaignId, policy }: Seat, before: Character | undefined, after: Shown): News[] {
  if (!policy.openTable || after.character.opening.origin === 'npc') return [];
  if (!LIVING.includes((before ?? after.character).status)) return [];
  const head = headOf(after);
  const changes = momentChanges(before ? momentsOf(before) : [], momentsOf(after.character));
  const skills = !before || skillsOf(before) !== skillsOf(after.character) || undefined;
  const life = { head, skills, since: before?.entries.length ?? 0, ...changes };
  const fits = Buffer.byteLength(JSON.stringify(life)) <= MAX_UPDATE_BYTES;
  return [{ scope: 'crew', campaignId, about: head.characterId, ...(fits && { life }) }];
}

/** The `seq` of each entry that replay reached before a command, and no longer does. */
export function lostMoments(before: Character, after: Character): number[] {
  if (after.fates === before.fates && after.standing.game === before.standing.game) return [];
  const reached = new Set(recall(underWay(after)).trail.map(({ entry }) => entry.seq));
  return recall(underWay(before)).trail.flatMap(({ entry }) => (reached.has(entry.seq) ? [] : entry.seq));
}
