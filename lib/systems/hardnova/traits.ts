import { idsUnder, listIn, numberIn, type Life } from '@/lib/engine/life';
import { barred, rowById, type Drawn } from '@/lib/engine/pack';
import { perRow } from '@/lib/memo';
import type { House } from './house-rules';
import type { Column, HardNovaPack, Row, Tables } from './pack/schema';

export type HardNovaLife = Life<HardNovaPack, House>;

export const figure = (tables: Tables, id: Row<'figures'>['id']): number => rowById(tables.figures, id).value;

export const skillName = (tables: Tables, id: string): string => rowById(tables.skills, id).name;

export const gimmickName = (tables: Tables, id: string): string => rowById(tables.gimmicks, id).name;

/** The skills of a column, each named once. */
export const skillNames = (tables: Tables, ids: Iterable<string>): string =>
  [...new Set(ids)].map((id) => skillName(tables, id)).join(', ');

export const columnInWords = perRow((tables: Tables, { skills }: Column) => skillNames(tables, skills));

export const skillValue = idsUnder('skill');
export const abilityValue = idsUnder('ability');

export const skillLevel = (life: HardNovaLife, id: string): number => numberIn(life.values, skillValue(id));

export const canRise = (life: HardNovaLife, id: string): boolean =>
  skillLevel(life, id) < figure(life.tables, 'highest-skill') && !rowById(life.tables.skills, id).off;

/** An untrained skill is absent from the sheet. */
export function shiftSkill(life: HardNovaLife, id: string, levels: number): void {
  life.set(skillValue(id), skillLevel(life, id) + levels || undefined);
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

const namedLimits = perRow((tables: Tables, { abilities }: Row<'species-limits'>) =>
  abilities.map((limit) => ({ ...limit, name: rowById(tables.abilities, limit.id).name })),
);

export const limitsRow = ({ 'species-limits': table }: Tables, species: string): Drawn => ({
  table,
  row: rowById(table, species),
});

export const abilityLimits = (tables: Tables, species: string): readonly AbilityLimits[] =>
  namedLimits(tables, rowById(tables['species-limits'], species));
