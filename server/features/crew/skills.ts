import { replayOf } from '@/lib/engine/character/character';
import type { Skill } from '@/lib/engine/system';
import { LIMITS } from '@/lib/limits';
import { AT_TABLE } from '../../access/table';
import type { Db } from '../../db/transact';
import { loadCharacter } from '../character/character-cache';
import { unlessDamaged } from './crew';

/**
 * The game's skills, each `held` if any life at the table has it. It never says whose. A table with more lives than it
 * shows has no list, since one of the rest might have any skill.
 */
export async function crewSkills(db: Db, campaignId: string): Promise<Skill[]> {
  const rows = await db.character.findMany({
    where: { campaignId, ...AT_TABLE },
    take: LIMITS.tableLives + 1,
    select: { ledger: { select: { id: true, length: true, head: true } } },
  });
  if (rows.length > LIMITS.tableLives) return [];
  const skills = new Map<string, Skill>();
  for (const { ledger } of rows) {
    const character = await loadCharacter(db, ledger).catch(unlessDamaged);
    if (!character) continue;
    const { system, rules } = character.standing.game;
    for (const skill of system.skills?.(replayOf(character).life.values, rules.pack.tables) ?? [])
      if (!skills.get(skill.id)?.held) skills.set(skill.id, skill);
  }
  return [...skills.values()];
}
