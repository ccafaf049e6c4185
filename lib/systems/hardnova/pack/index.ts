import { abilities, gimmicks, health, skills } from './base-game';
import { earlyEducation, employment, higherEducation } from './columns';
import { assets, events } from './events';
import { figures } from './figures';
import type { HardNovaPack } from './schema';
import { species, speciesLimits } from './species';

export const pack: HardNovaPack = {
  format: 'muster-pack',
  version: 1,
  system: 'hardnova',
  revision: 2,
  tables: {
    figures,
    abilities,
    skills,
    gimmicks,
    assets,
    health,
    species,
    'species-limits': speciesLimits,
    'early-education': earlyEducation,
    'higher-education': higherEducation,
    employment,
    events,
  },
};
