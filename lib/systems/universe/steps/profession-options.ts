import { barred, rowById } from '@/lib/engine/pack';
import type { Option } from '@/lib/engine/prompts/pick';
import { CLOSED, figure } from '@/lib/kit';
import { allOf, counted, lowered, signed } from '@/lib/words';
import type { Profession, Tables } from '../pack/schema';
import {
  backgroundLacks,
  canUseInfluence,
  characteristicLacks,
  hasWaiver,
  influenceLack,
  influencePrice,
} from '../prerequisites';
import { fieldsOf, GRAVITY, SKILL, type UniverseLife } from '../traits';

/** 7.1, 7.2 and WAROW 7.1. */
type Way = 'ordinary' | 'navigator' | 'family-influence';

/** How a character stands with one profession. */
interface Candidacy {
  profession: Profession;
  lacks: string[];
  /** Rulings 5 and 14: there may be more than one. */
  ways: Way[];
}

export interface Admission extends Candidacy {
  way: Way;
}

/** The id includes the way in, so a kept answer means the same way after a reroll. */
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
  for (const candidacy of candidacies) {
    const way = candidacy.ways.find((each) => idOf(candidacy.profession, each) === id);
    if (way) return { ...candidacy, way };
  }
  throw new Error(`"${id}" is no way into a profession`);
}

const GROUPS = {
  ordinary: 'Open to you',
  navigator: 'Open to you as a psionic navigator',
  'family-influence': 'Open through family influence',
};

const RULE_OFF = 'Buying a place needs the house rule Family influence, which is off for this character.';

const needs = ({ profession, lacks }: Candidacy): string => `${profession.name} needs ${lacks.join('; ')}.`;

/** Why family influence does not open it. If the rule is off, that is said only where the rule would have helped. */
function influenceRemark(life: UniverseLife, { beyondInfluence }: Profession): string {
  const lack = influenceLack(life);
  if (!life.house['family-influence']) {
    if (lack || beyondInfluence) return '';
    return ` ${RULE_OFF}`;
  }
  if (beyondInfluence) return ' Family influence cannot open it.';
  return ` Family influence would cost ${influencePrice(life.tables)}, but needs ${lack}.`;
}

const taughtBy = (tables: Tables, { skills, onlyGravities, oneLevelOnly }: Profession): string[] =>
  skills.map((id) => {
    const { name } = rowById(tables.skills, id);
    if (id === 'gravity' && onlyGravities)
      return `${name} (${onlyGravities.map((each) => lowered(rowById(tables.gravities, each).name)).join(', ')})`;
    return oneLevelOnly?.includes(id) ? `${name} (one level)` : name;
  });

/** 7.3, 7.9 and ruling 6: what the profession teaches, and what it will give or demand later. */
const termsOf = (tables: Tables, profession: Profession): string[] => [
  `${profession.military ? 'Military' : 'Civilian'}, ${signed(profession.skillPointModifier)} to the skill point roll.`,
  `It teaches ${allOf(taughtBy(tables, profession))}.`,
  ...(profession.mustBuy ?? []).map(
    ({ skill, levels }) => `You must buy ${SKILL.row(tables, skill).name} to level ${levels}.`,
  ),
  ...(profession.freeGravity ?? []).map(
    ({ gravity, level }) => `${GRAVITY.row(tables, gravity).name} rises to ${level}, free.`,
  ),
  ...(profession.noEmploymentRoll ? ['You work every year that you declare.'] : []),
];

export function admissionInWords({ tables }: UniverseLife, admission: Admission): string {
  const dues = counted(figure(tables, 'navigator-points'), 'point');
  const price = {
    ordinary: [],
    navigator: [`You must put ${dues} into Navigation, and as many into Pilot.`],
    'family-influence': [`It costs ${influencePrice(tables)}.`],
  }[admission.way];
  const otherwise = admission.lacks.length > 0 ? [`Otherwise ${needs(admission)}`] : [];
  return [...price, ...otherwise, ...termsOf(tables, admission.profession)].join(' ');
}

function openOption({ profession }: Candidacy, way: Way): Option {
  const { name, skillPointModifier } = profession;
  const [id, group] = [idOf(profession, way), GROUPS[way]];
  if (way === 'navigator') return { id, group, label: `${name}, as a navigator` };
  if (way === 'family-influence') return { id, group, label: `${name}, by family influence`, weight: 0.5 };
  // The professions that teach most are the hardest to enter, so the automatic player takes them when it can.
  return { id, group, label: name, weight: 0.5 + Math.max(0, skillPointModifier) };
}

function closedOption(life: UniverseLife, candidacy: Candidacy): Option {
  const { profession } = candidacy;
  const closed = barred(profession) ?? needs(candidacy) + influenceRemark(life, profession);
  return { id: profession.id, label: profession.name, group: CLOSED, closed };
}

/** One for each way into each profession, the open ones first. */
export function professionOptions(life: UniverseLife, candidacies: Candidacy[]): Option[] {
  const openBy = (way: Way): Option[] =>
    candidacies.filter(({ ways }) => ways.includes(way)).map((candidacy) => openOption(candidacy, way));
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
