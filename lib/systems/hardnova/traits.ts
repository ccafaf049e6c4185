import { listIn, numberIn, type Life } from '@/lib/engine/life';
import { barred, rowById } from '@/lib/engine/pack';
import type { House } from './house-rules';
import type { HardNovaPack, Row, Tables } from './pack/schema';

export type HardNovaLife = Life<HardNovaPack, House>;

export const figure = (tables: Tables, id: Row<'figures'>['id']): number => rowById(tables.figures, id).value;

export const skillName = (tables: Tables, id: string): string => rowById(tables.skills, id).name;

export const gimmickName = (tables: Tables, id: string): string => rowById(tables.gimmicks, id).name;

/** The skills of a column, each named once. */
export const skillNames = (tables: Tables, ids: Iterable<string>): string =>
  [...new Set(ids)].map((id) => skillName(tables, id)).join(', ');

export const skillLevel = (life: HardNovaLife, id: string): number => numberIn(life.values, `skill.${id}`);

export const canRise = (life: HardNovaLife, id: string): boolean =>
  skillLevel(life, id) < figure(life.tables, 'highest-skill') && !rowById(life.tables.skills, id).off;

/** An untrained skill is absent from the sheet. */
export function shiftSkill(life: HardNovaLife, id: string, levels: number): void {
  life.set(`skill.${id}`, skillLevel(life, id) + levels || undefined);
}

export const holds = (life: HardNovaLife, gimmick: string): boolean =>
  listIn(life.values, 'gimmicks').includes(gimmick);

/** Ruling 10: why a gimmick cannot be gained, or gained again. */
export const whyNotGained = (life: HardNovaLife, gimmick: string): string | undefined =>
  holds(life, gimmick)
    ? `You already have ${gimmickName(life.tables, gimmick)}.`
    : barred(rowById(life.tables.gimmicks, gimmick));

export interface AbilityLimits {
  id: string;
  name: string;
  min: number;
  max: number;
}

export function abilityLimits(tables: Tables, species: string): AbilityLimits[] {
  const limits = rowById(tables['species-limits'], species).abilities;
  return limits.map((limit) => ({ ...limit, name: rowById(tables.abilities, limit.id).name }));
}
