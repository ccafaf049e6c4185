import type { Row } from './pack/schema';
import { POTENTIAL, type UniverseLife } from './traits';

/** 6.4, and ruling 1: what the fields and potentials add to a characteristic's d100. */
export function bonusOf(life: UniverseLife, fields: Row<'fields'>[], row: Row<'characteristics'>): number {
  const sum = fields.reduce((total, { modifiers }) => total + (modifiers[row.id] ?? 0), 0);
  return Math.floor(row.potentials.reduce((product, id) => product * POTENTIAL.of(life, id), sum));
}

/** 6.6: mental power is halved, and agility has a floor. */
export const scoreOf = (
  { divisor = 1, lowest = 0 }: Row<'characteristics'>,
  { rating }: Row<'ratings'>,
): number => Math.max(lowest, Math.floor(rating / divisor));
