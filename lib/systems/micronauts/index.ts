import type { System } from '@/lib/engine/system';
import { fromTraits } from '@/lib/kit';
import { art } from './art';
import { CHAPTERS } from './chapters';
import { houseRules, presets, type House } from './house-rules';
import { names } from './names';
import { pack } from './pack';
import { packSchema } from './pack/check';
import type { MicronautsPack } from './pack/schema';
import { play } from './play';
import { procedure } from './procedure';
import { rollName } from './roll-names';
import { rulings } from './rulings';
import { sheet } from './sheet';
import { traits } from './traits';

export const micronauts: System<MicronautsPack, House> = {
  id: 'micronauts',
  name: 'Micronauts',
  summary: 'Space Opera personas: a species, four batches of dice to place, a Calling and a Fate.',
  credit: 'Micronauts: Space Opera is a free game by Discordia Incorporated.',
  hue: 160,
  art,
  revision: 1,
  chapters: Object.values(CHAPTERS),
  houseRules,
  presets,
  rulings,
  packSchema,
  pack,
  procedure,
  sheet,
  ...fromTraits(traits.all),
  play,
  rollName,
  names,
};
