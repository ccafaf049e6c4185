import { listIn, numberIn } from '@/lib/engine/life';
import { keptId, tally, type GearRules } from '@/lib/kit';
import type { UniversePack } from './pack/schema';
import { POSSESSIONS, WEALTH } from './traits';
import { money } from './words';

/** Wealth, the possessions that a profession left, and things of one's own. */
export const GEAR: GearRules<UniversePack> = {
  money: { name: 'Wealth', unit: 'Mils', show: money, start: (values) => numberIn(values, WEALTH.id) },
  starting: (values) => tally(listIn(values, POSSESSIONS.id).map(keptId)),
};
