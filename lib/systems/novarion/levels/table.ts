import { numberIn } from '@/lib/engine/life';
import { nth } from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import type { CharacterClass } from '../pack/schema';

// The figures of advancement are code, and not pack data, so that they reach characters pinned to any pack. No hash
// covers them, so a change here would stop stored levels from verifying: branch on `life.revision` instead.

const TOTAL_XP = [0, 3, 6, 12, 18, 27, 39, 54, 72, 93];

export const TOP_LEVEL = TOTAL_XP.length;
export const TOP_SKILL = 4;
export const MOST_BOOSTS = 5;
export const POINTS_A_LEVEL = 3;
export const FOCUS_LEVELS = [2, 5, 7, 10];
/** What the bonus skill of a focus is worth after creation. */
export const BONUS_SKILL_POINTS = 3;

/** The first to fifth purchase, of a skill's levels or of boosts, costs 1 to 5 points and needs these levels. */
const LEAST_LEVELS = [1, 1, 3, 6, 9];

export const leastLevelFor = (cost: number): number => nth(LEAST_LEVELS, cost);

export const skillCost = (skillLevel: number): number => skillLevel + 1;

export const xpFor = (level: number): number => nth(TOTAL_XP, level);

export const levelAt = (xp: number): number => TOTAL_XP.findLastIndex((total) => total <= xp) + 1;

/** A character who is still being made counts as level 1. */
export const levelOf = ({ values }: { values: Values }): number => numberIn(values, 'level') || 1;

/** The total XP of the next level. There is none at the top. */
export const nextLevelXp = (holder: { values: Values }): number | undefined => TOTAL_XP[levelOf(holder)];

/** Ruling 17: a class with a bonus at level 1 keeps the Warrior's pace, or as a pairing the Partial Warrior's. */
export function attackAt(level: number, { attackBonus, partials }: CharacterClass): number {
  if (attackBonus > 0 && !partials) return attackBonus + level - 1;
  return attackBonus + Math.floor(level / 2) + (attackBonus > 0 && level >= 5 ? 1 : 0);
}
