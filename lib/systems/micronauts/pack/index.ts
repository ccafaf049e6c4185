import { dice, downgrades, ranks, resourceRoll } from './dice';
import { figures } from './figures';
import { callings, fates } from './roles';
import type { MicronautsPack } from './schema';
import { species } from './species';
import { pools, traits } from './traits';

export const pack: MicronautsPack = {
  format: 'muster-pack',
  version: 1,
  system: 'micronauts',
  revision: 2,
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
