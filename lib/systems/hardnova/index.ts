import type { System } from '@/lib/engine/system';
import { adjustments } from './adjustments';
import { CHAPTERS } from './chapters';
import { effect } from './effects';
import { houseRules, presets, type House } from './house-rules';
import { measures } from './measures';
import { pack } from './pack';
import { packSchema, type HardNovaPack } from './pack/schema';
import { skills } from './party-skills';
import { play } from './play';
import { procedure } from './procedure';
import { rollName } from './roll-names';
import { rulings } from './rulings';
import { sheet } from './sheet';

export const hardnova: System<HardNovaPack, House> = {
  id: 'hardnova',
  name: 'HardNova 2',
  summary: 'Character Evolution: a species, a family, schooling, first jobs, and perhaps one twist of fate.',
  credit: 'HardNova 2 and its Character Evolution rules are by Precis Intermedia.',
  hue: 46,
  revision: 1,
  chapters: Object.values(CHAPTERS),
  houseRules,
  presets,
  rulings,
  packSchema,
  pack,
  procedure,
  sheet,
  measures,
  skills,
  effect,
  rollName,
  adjustments,
  play,
};
