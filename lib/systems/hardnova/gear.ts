import { listIn } from '@/lib/engine/life';
import { itemId, tally, type GearRules } from '@/lib/kit';
import type { HardNovaPack } from './pack/schema';
import { POSSESSIONS } from './traits';

/** The possessions that a past brought, and things of one's own. Its rules for money are not known. */
export const GEAR: GearRules<HardNovaPack> = {
  starting: (values) => tally(listIn(values, POSSESSIONS.id).map(itemId)),
  row({ tables }, id) {
    const row = tables.assets.rows.find((asset) => asset.id === id);
    return row && { name: row.name };
  },
};
