import { barred } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { figure, type Named } from '@/lib/kit';
import { counted, signed } from '@/lib/words';
import type { Attribute, Row, Technique } from '../pack/schema';
import { ATTRIBUTE, disciplinesOf, modifierAt, modifierOf, scoreOf, setScore } from '../rules/traits';
import { SKILL, type NovarionLife, type Subject } from '../rules/traits';
import { forSkill, forTechnique, FREE, pointsIn } from './points';
import { isKnown, learn, raiseSkill, techniquesOf, whyNotDiscipline, whyNotTechnique } from './psychic';
import { leastLevelFor, levelOf, MOST_BOOSTS, skillCost, TOP_SKILL } from './table';
import { BOOSTS } from './traits';

/** Something that skill points can buy. */
export interface Purchase extends Named {
  group: string;
  cost: number;
  /** The points that can pay for it. */
  pools: readonly string[];
  closed?: string;
  weight: number;
  detail(): string;
  make(step: string): Steps | void;
}

export const GROUPS = {
  held: 'Your skills',
  fresh: 'New skills',
  techniques: 'Techniques',
  boosts: 'Attribute boosts',
};

/** Why the skill cannot rise, at any level and for any price. */
export function whyNotSkill(subject: Subject, skill: Row<'skills'>): string | undefined {
  const { id, name, kind } = skill;
  if (SKILL.of(subject, id) >= TOP_SKILL) return `${name} is at level ${TOP_SKILL}, where skills stop.`;
  if (kind === 'class' && !SKILL.has(subject, id)) return `${name} comes only with its class.`;
  return barred(skill) ?? (kind === 'psychic' ? whyNotDiscipline(subject, skill) : undefined);
}

function tooSoon(subject: Subject, what: string, cost: number): string | undefined {
  const least = leastLevelFor(cost);
  return levelOf(subject) < least ? `${what} needs character level ${least}.` : undefined;
}

function tooDear(subject: Subject, what: string, pools: readonly string[], cost: number): string | undefined {
  const points = pointsIn(subject, pools);
  if (points >= cost) return undefined;
  return `${what} costs ${counted(cost, 'point')}, and you have ${points || 'none'} that can go to it.`;
}

function skillLevel(life: NovarionLife, skill: Row<'skills'>): Purchase {
  const { id, name, kind } = skill;
  const to = SKILL.of(life, id) + 1;
  const [what, cost, pools] = [`${name}-${to}`, skillCost(to), forSkill(life, skill)];
  const technique = kind !== 'psychic' ? '' : `, with ${to > 0 ? 'a free' : 'its core'} technique`;
  return {
    id,
    name,
    group: to > 0 ? GROUPS.held : GROUPS.fresh,
    cost,
    pools,
    closed: whyNotSkill(life, skill) ?? tooSoon(life, what, cost) ?? tooDear(life, what, pools, cost),
    weight: to > 0 ? 8 * to : 1,
    detail: () => `${counted(cost, 'point')}: ${to > 0 ? `${to - 1} → ${to}` : 'level 0'}${technique}`,
    make: (step) => raiseSkill(life, skill, step),
  };
}

function technique(life: NovarionLife, row: Technique): Purchase {
  const { id, name, level: cost, text } = row;
  const pools = forTechnique(life, row.discipline);
  return {
    id: `technique.${id}`,
    name,
    group: GROUPS.techniques,
    cost,
    pools,
    closed: whyNotTechnique(life, row) ?? tooDear(life, name, pools, cost),
    weight: 3,
    detail: () => `${counted(cost, 'point')}. ${text}`,
    make: (step) => learn(life, row, step),
  };
}

function whyNotBoost(life: NovarionLife, id: Attribute, name: string, cost: number): string | undefined {
  const highest = figure(life.tables, 'highest-score');
  if (cost > MOST_BOOSTS) return `A life has at most ${MOST_BOOSTS} attribute boosts.`;
  if (scoreOf(life, id) >= highest) return `${name} is at ${highest}, where scores stop.`;
  return tooSoon(life, `Boost number ${cost}`, cost) ?? tooDear(life, `Boost number ${cost}`, [FREE], cost);
}

/** The boost's new modifier, if it has one. */
export function boostedModifier(subject: Subject, id: Attribute): number | undefined {
  const modifier = modifierAt(subject, id, scoreOf(subject, id) + 1);
  return modifier > modifierOf(subject, id) ? modifier : undefined;
}

function boost(life: NovarionLife, id: Attribute, name: string): Purchase {
  const [cost, score, modifier] = [BOOSTS.of(life) + 1, scoreOf(life, id), boostedModifier(life, id)];
  const more = modifier === undefined ? '' : `, and its modifier becomes ${signed(modifier)}`;
  return {
    id: `boost.${id}`,
    name,
    group: GROUPS.boosts,
    cost,
    pools: [FREE],
    closed: whyNotBoost(life, id, name, cost),
    weight: modifier === undefined ? 0.2 : 12,
    detail: () => `${counted(cost, 'point')}: ${score} → ${score + 1}${more}`,
    make() {
      setScore(life, id, score + 1);
      life.set(BOOSTS.id, cost);
    },
  };
}

export function purchasesFor(life: NovarionLife): Purchase[] {
  const skills = life.tables.skills.rows.map((skill) => skillLevel(life, skill));
  const techniques = disciplinesOf(life)
    .flatMap((discipline) => techniquesOf(life, discipline))
    .filter((row) => row.level > 0 && !isKnown(life, row));
  return [
    ...skills.filter(({ group }) => group === GROUPS.held),
    ...techniques.map((row) => technique(life, row)),
    ...skills.filter(({ group }) => group === GROUPS.fresh),
    ...ATTRIBUTE.rows(life.tables).map(({ id, name }) => boost(life, id, name)),
  ];
}
