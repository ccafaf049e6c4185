import type { System } from '@/lib/engine/system';
import { fromTraits, raising } from '@/lib/kit';
import { art } from './art';
import { CHAPTERS } from './chapters';
import { foundry } from './foundry';
import { glossary } from './glossary';
import { hopes } from './hopes';
import { houseRules, presets, type House } from './house-rules';
import { awards } from './levels';
import { names } from './names';
import { pack } from './pack';
import { packSchema } from './pack/check';
import type { NovarionPack } from './pack/schema';
import { play } from './play';
import { procedure } from './procedure';
import { revision1 } from './revision-1';
import { rollName } from './roll-names';
import { CONTACT } from './rules/holdings';
import { ANY_SKILL, canRise, SKILL, skillsIn } from './rules/traits';
import { rulings } from './rulings';
import { headline, sheet } from './sheet';
import { party } from './sheet/party';
import { recalculate, TRAITS } from './traits';

const latest: System<NovarionPack, House> = {
  id: 'novarion',
  name: 'Novarion Sector',
  baseGame: 'Stars Without Number',
  summary:
    'Whole careers for Stars Without Number: serve term after term, and get out before your luck does.',
  credit:
    'The Novarion Sector lifepath is from the blog Lair of the Dusk Witch, and Stars Without Number is by Sine Nomine Publishing. The polities and careers here are Muster’s own stand-ins.',
  hue: 305,
  art,
  revision: 2,
  chapters: Object.values(CHAPTERS),
  houseRules,
  presets,
  rulings,
  packSchema,
  pack,
  procedure,
  sheet,
  headline,
  ...fromTraits(TRAITS, recalculate),
  benefits: raising(
    SKILL,
    (level, skill, subject) =>
      skillsIn(subject.tables, ANY_SKILL).includes(skill) && canRise(subject, skill.id) && level + 1,
  ),
  awards,
  contacts: CONTACT.id,
  party,
  foundry,
  glossary,
  hopes,
  rollName,
  names,
  play,
};

export const novarion: typeof latest = { ...latest, previous: revision1(latest) };
