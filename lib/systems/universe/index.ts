import type { System } from '@/lib/engine/system';
import { beforeConnections, fromTraits } from '@/lib/kit';
import { art } from './art';
import { awards } from './awards';
import { CHAPTERS } from './chapters';
import { benefits } from './connections';
import { glossary } from './glossary';
import { hopes } from './hopes';
import { houseRules, presets, type House } from './house-rules';
import { pack } from './pack';
import { packSchemaAt } from './pack/check';
import type { UniversePack } from './pack/schema';
import { play } from './play';
import { procedure } from './procedure';
import { rollName } from './roll-names';
import { rulings } from './rulings';
import { sheet } from './sheet';
import { traits } from './traits';

const latest: System<UniversePack, House> = {
  id: 'universe',
  name: 'Universe',
  summary: 'A home world, a family, an education, and up to twenty years in one of 23 professions.',
  credit:
    'Universe is by SPI; the figures follow the OpenUniverse transcription of its second edition. The house rules are from the campaign Wars and Rumors of Wars (WAROW).',
  hue: 235,
  art,
  revision: 2,
  chapters: Object.values(CHAPTERS),
  houseRules,
  presets,
  rulings,
  packSchema: packSchemaAt(2),
  pack,
  procedure,
  sheet,
  ...fromTraits(traits.all),
  awards,
  play,
  benefits,
  glossary,
  hopes,
  rollName,
};

export const universe: typeof latest = { ...latest, previous: beforeConnections(latest, packSchemaAt(1)) };
