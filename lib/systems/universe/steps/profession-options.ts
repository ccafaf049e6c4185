import { barred, rowById } from '@/lib/engine/pack';
import type { Option } from '@/lib/engine/prompts/pick';
import { perRow } from '@/lib/memo';
import { counted, signed } from '@/lib/words';
import type { Profession, Tables } from '../pack/schema';
import {
  backgroundLacks,
  canUseInfluence,
  characteristicLacks,
  hasWaiver,
  influenceLack,
  influencePrice,
} from '../prerequisites';
import { fieldsOf, figure, type UniverseLife } from '../traits';

/** 7.1, 7.2 and WAROW 7.1. */
type Way = 'ordinary' | 'navigator' | 'family-influence';

/** How a character stands with one profession. */
interface Candidacy {
  profession: Profession;
  lacks: string[];
  /** Rulings 5 and 14: there may be more than one. */
  ways: Way[];
}

export interface Admission {
  profession: Profession;
  way: Way;
}

/** It names the way in, so that a kept answer never turns into another way when a die is rolled again. */
const idOf = ({ id }: Profession, way: Way): string => (way === 'ordinary' ? id : `${id}/${way}`);

export function candidaciesOf(life: UniverseLife): Candidacy[] {
  const fields = fieldsOf(life);
  return life.tables.professions.rows.map((profession) => {
    if (profession.off) return { profession, lacks: [], ways: [] };
    const lacks = [...backgroundLacks(life, profession, fields), ...characteristicLacks(life, profession)];
    const ways: Way[] = lacks.length === 0 ? ['ordinary'] : [];
    if (hasWaiver(life, profession)) ways.push('navigator');
    if (lacks.length > 0 && canUseInfluence(life, profession)) ways.push('family-influence');
    return { profession, lacks, ways };
  });
}

/** For an open option. */
export function admissionOf(candidacies: Candidacy[], id: string): Admission {
  for (const { profession, ways } of candidacies) {
    const way = ways.find((each) => idOf(profession, each) === id);
    if (way) return { profession, way };
  }
  throw new Error(`"${id}" is no way into a profession`);
}

const GROUPS = {
  ordinary: 'Open to you',
  navigator: 'Open to you as a psionic navigator',
  'family-influence': 'Open through family influence',
  closed: 'Closed to you',
};

export const CLOSED = GROUPS.closed;

const RULE_OFF = 'Buying a place needs the house rule Family influence, which is off for this character.';

const needs = ({ profession, lacks }: Candidacy): string => `${profession.name} needs ${lacks.join('; ')}.`;

/** Why family influence does not open it. A rule that is off is named only to one whom it would have served. */
function influenceRemark(life: UniverseLife, { beyondInfluence }: Profession): string {
  const lack = influenceLack(life);
  if (!life.house['family-influence']) {
    if (lack || beyondInfluence) return '';
    return ` ${RULE_OFF}`;
  }
  if (beyondInfluence) return ' Family influence cannot open it.';
  return ` Family influence would cost ${influencePrice(life.tables)}, but needs ${lack}.`;
}

const taughtBy = perRow((tables: Tables, { skills, onlyGravities, oneLevelOnly }: Profession): string => {
  const names = skills.map((id) => {
    const { name } = rowById(tables.skills, id);
    if (id === 'gravity' && onlyGravities) return `${name} (${onlyGravities.join(', ').toUpperCase()})`;
    return oneLevelOnly?.includes(id) ? `${name} (one level)` : name;
  });
  return names.join(', ');
});

/** 7.3, 7.9 and ruling 6: what comes with the profession, and is met only after more dice. */
const conditionsOf = perRow((tables: Tables, profession: Profession): string[] => [
  ...(profession.mustBuy ?? []).map(
    ({ skill, levels }) => `You must buy ${rowById(tables.skills, skill).name} to level ${levels}.`,
  ),
  ...(profession.freeGravity ?? []).map(
    ({ gravity, level }) => `${rowById(tables.gravities, gravity).name} gravity rises to ${level}, free.`,
  ),
  ...(profession.noEmploymentRoll ? ['You work every year that you declare.'] : []),
]);

function openOption(life: UniverseLife, candidacy: Candidacy, way: Way): Option {
  const { profession, lacks } = candidacy;
  const { name, military, skillPointModifier } = profession;
  const [id, group] = [idOf(profession, way), GROUPS[way]];
  const terms = `${military ? 'Military' : 'Civilian'}, ${signed(skillPointModifier)} to the skill point roll.`;
  const detail = [
    `${terms} ${taughtBy(life.tables, profession)}.`,
    ...conditionsOf(life.tables, profession),
  ].join(' ');
  // The professions that teach most are the hardest to enter, so the automatic player takes them when it can.
  if (way === 'ordinary')
    return { id, group, label: name, detail, weight: 0.5 + Math.max(0, skillPointModifier) };
  const otherwise = lacks.length > 0 ? ` Otherwise ${needs(candidacy)}` : '';
  if (way === 'navigator') {
    const dues = counted(figure(life.tables, 'navigator-points'), 'point');
    return {
      id,
      group,
      label: `${name}, as a navigator`,
      detail: `You must put ${dues} into Navigation, and as many into Pilot.${otherwise} ${detail}`,
    };
  }
  return {
    id,
    group,
    label: `${name}, by family influence`,
    detail: `It costs ${influencePrice(life.tables)}.${otherwise} ${detail}`,
    weight: 0.5,
  };
}

function closedOption(life: UniverseLife, candidacy: Candidacy): Option {
  const { profession } = candidacy;
  const closed = barred(profession) ?? needs(candidacy) + influenceRemark(life, profession);
  return { id: profession.id, label: profession.name, group: CLOSED, closed };
}

/** One for each way into each profession, the open ones first. */
export function professionOptions(life: UniverseLife, candidacies: Candidacy[]): Option[] {
  const openBy = (way: Way): Option[] =>
    candidacies.filter(({ ways }) => ways.includes(way)).map((candidacy) => openOption(life, candidacy, way));
  const closed = candidacies
    .filter(({ ways }) => ways.length === 0)
    .map((candidacy) => closedOption(life, candidacy));
  return [...openBy('ordinary'), ...openBy('navigator'), ...openBy('family-influence'), ...closed];
}

/** Why a way into a profession is not among the options. */
export function whyNoWay(life: UniverseLife, candidacies: Candidacy[], id: string): string | undefined {
  for (const candidacy of candidacies) {
    const { profession, lacks } = candidacy;
    if (profession.off && id.startsWith(`${profession.id}/`)) return barred(profession);
    if (id === idOf(profession, 'ordinary')) return needs(candidacy);
    if (id === idOf(profession, 'navigator')) {
      return profession.waiver
        ? `A psionic navigator needs a mental power of ${figure(life.tables, 'waiver-mental-power')}.`
        : `The ${profession.name} profession takes no psionic navigators.`;
    }
    if (id !== idOf(profession, 'family-influence')) continue;
    if (!life.house['family-influence']) return RULE_OFF;
    if (lacks.length === 0)
      return `You qualify as ${profession.name}, so Family influence has nothing to buy.`;
    return needs(candidacy) + influenceRemark(life, profession);
  }
}
