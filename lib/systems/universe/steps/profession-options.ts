import { rowById } from '@/lib/engine/pack';
import type { Option } from '@/lib/engine/prompts/pick';
import { signed } from '@/lib/words';
import type { Profession } from '../pack/schema';
import {
  backgroundLacks,
  canUseInfluence,
  characteristicLacks,
  hasWaiver,
  influenceLack,
  influencePrice,
} from '../prerequisites';
import { fieldsOf, type UniverseLife } from '../traits';

/** How a character stands with one profession. */
export interface Candidacy {
  profession: Profession;
  lacks: string[];
  waiver: boolean;
  /** Family influence can make up for what is lacking. */
  influence: boolean;
}

export function candidaciesOf(life: UniverseLife): Candidacy[] {
  const fields = fieldsOf(life);
  return life.tables.professions.rows.map((profession) => {
    const lacks = [...backgroundLacks(life, profession, fields), ...characteristicLacks(life, profession)];
    const influence = lacks.length > 0 && canUseInfluence(life, profession);
    return { profession, lacks, waiver: hasWaiver(life, profession), influence };
  });
}

const GROUPS = {
  open: 'Open to you',
  waiver: 'Open to you as a psionic navigator',
  influence: 'Open through family influence',
  closed: 'Closed to you',
};

export const CLOSED = GROUPS.closed;

/** Why family influence does not open it. A rule that is off is named only to one whom it would have served. */
function influenceRemark(life: UniverseLife, { beyondInfluence }: Profession): string {
  const lack = influenceLack(life);
  if (!life.house['family-influence']) {
    if (lack || beyondInfluence) return '';
    return ' Buying a place needs the house rule Family influence, which is off for this character.';
  }
  if (beyondInfluence) return ' Family influence cannot open it.';
  return ` Family influence would cost ${influencePrice(life.tables)}, but needs ${lack}.`;
}

function taughtBy({ tables }: UniverseLife, { skills, onlyGravities, oneLevelOnly }: Profession): string {
  const names = skills.map((id) => {
    const { name } = rowById(tables.skills, id);
    if (id === 'gravity' && onlyGravities) return `${name} (${onlyGravities.join(', ').toUpperCase()})`;
    return oneLevelOnly?.includes(id) ? `${name} (one level)` : name;
  });
  return names.join(', ');
}

function optionOf(life: UniverseLife, { profession, lacks, waiver, influence }: Candidacy): Option {
  const { id, name: label, military, skillPointModifier } = profession;
  const needs = `needs ${lacks.join('; ')}.`;
  if (lacks.length > 0 && !waiver && !influence) {
    return { id, label, group: CLOSED, closed: `${label} ${needs}${influenceRemark(life, profession)}` };
  }
  const terms = `${military ? 'Military' : 'Civilian'}, ${signed(skillPointModifier)} to the skill point roll.`;
  const detail = `${terms} ${taughtBy(life, profession)}.`;
  // The professions that teach most are the hardest to enter, so the automatic player takes them when it can.
  if (lacks.length === 0)
    return { id, label, group: GROUPS.open, detail, weight: 0.5 + Math.max(0, skillPointModifier) };
  const price = influence ? ` Family influence costs ${influencePrice(life.tables)}.` : '';
  const group = waiver ? GROUPS.waiver : GROUPS.influence;
  return { id, label, group, detail: `Otherwise ${needs}${price} ${detail}`, weight: waiver ? 1 : 0.5 };
}

/** The open professions first. */
export function professionOptions(life: UniverseLife, candidacies: Candidacy[]): Option[] {
  const options = candidacies.map((candidacy) => optionOf(life, candidacy));
  return Object.values(GROUPS).flatMap((name) => options.filter(({ group }) => group === name));
}
