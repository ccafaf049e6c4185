import type { System } from '@/lib/engine/system';
import { beforeConnections, fromTraits } from '@/lib/kit';
import { art } from './art';
import { awards } from './awards';
import { CHAPTERS } from './chapters';
import { benefits } from './connections';
import { glossary } from './glossary';
import { hopes } from './hopes';
import { houseRules, presets, type House } from './house-rules';
import { names } from './names';
import { pack } from './pack';
import { packSchemaAt } from './pack/check';
import type { MicronautsPack } from './pack/schema';
import { play } from './play';
import { procedure } from './procedure';
import { rollName } from './roll-names';
import { rulings } from './rulings';
import { sheet } from './sheet';
import { traits } from './traits';

const latest: System<MicronautsPack, House> = {
  id: 'micronauts',
  name: 'Micronauts',
  summary: 'Space Opera personas: a species, four batches of dice to place, a Calling and a Fate.',
  credit: 'Micronauts: Space Opera is a free game by Discordia Incorporated.',
  hue: 160,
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
  benefits,
  play,
  awards,
  glossary,
  hopes,
  rollName,
  names,
};

export const micronauts: typeof latest = { ...latest, previous: beforeConnections(latest, packSchemaAt(1)) };
