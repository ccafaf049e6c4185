import type { System } from '@/lib/engine/system';
import { figure, fromTraits, raising } from '@/lib/kit';
import { art } from './art';
import { awards } from './awards';
import { CHAPTERS } from './chapters';
import { glossary } from './glossary';
import { hopes } from './hopes';
import { houseRules, presets, type House } from './house-rules';
import { names } from './names';
import { pack } from './pack';
import { packSchemaAt } from './pack/check';
import type { HardNovaPack } from './pack/schema';
import { play } from './play';
import { procedure } from './procedure';
import { revision1 } from './revision-1';
import { rollName } from './roll-names';
import { rulings } from './rulings';
import { sheet } from './sheet';
import { CONTACTS, SKILL, traits } from './traits';

const latest: System<HardNovaPack, House> = {
  id: 'hardnova',
  name: 'HardNova 2',
  summary: 'Character Evolution: a species, a family, schooling, first jobs, and perhaps one twist of fate.',
  credit: 'HardNova 2 and its Character Evolution rules are by Precis Intermedia.',
  hue: 46,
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
  benefits: raising(
    SKILL,
    (level, _, { tables }) => level < Math.min(3, figure(tables, 'highest-skill')) && level + 1,
  ),
  contacts: CONTACTS.id,
  awards,
  glossary,
  hopes,
  rollName,
  names,
  play,
};

export const hardnova: typeof latest = { ...latest, previous: revision1(latest) };
