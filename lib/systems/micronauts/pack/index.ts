import { dice, downgrades, ranks, resourceRoll } from './dice';
import { callings, fates } from './roles';
import type { MicronautsPack } from './schema';
import { species } from './species';
import { figures, pools, traits } from './traits';

export const pack: MicronautsPack = {
  format: 'muster-pack',
  version: 1,
  system: 'micronauts',
  tables: {
    figures,
    traits,
    dice,
    downgrades,
    species,
    callings,
    fates,
    pools,
    'resource-roll': resourceRoll,
    ranks,
  },
};
