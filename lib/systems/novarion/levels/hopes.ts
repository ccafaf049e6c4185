import type { Fit } from '@/lib/engine/prompts/common';
import { best, good, skillFit, type Hope, type Offered } from '@/lib/kit';
import type { Tables } from '../pack/schema';
import { ATTRIBUTES } from '../pack/schema/parts';
import { SKILL, type Subject } from '../rules/traits';
import { forSkill, pointsIn } from './points';
import { boostedModifier } from './purchases';
import { SAVE } from './spending';
import { leastLevelFor, levelOf, POINTS_A_LEVEL, skillCost, TOP_LEVEL, TOP_SKILL } from './table';

export const isSpending = (step: string): boolean => /^(level|award)\/\d+\/spend(-more)?\/\d+$/.test(step);

/** The hope's skill that has come furthest, if its next level is near and costs more than a level brings. */
function worthSavingFor(hope: Hope, subject: Subject): string | undefined {
  const [[skill, level] = []] = SKILL.held(subject)
    .filter(([{ id }, level]) => hope.skills.includes(id) && level < TOP_SKILL)
    .sort(([, a], [, b]) => b - a);
  if (!skill || level === undefined || levelOf(subject) === TOP_LEVEL) return undefined;
  const cost = skillCost(level + 1);
  const near = cost > POINTS_A_LEVEL && leastLevelFor(cost) <= levelOf(subject) + 1;
  return near && pointsIn(subject, forSkill(subject, skill)) <= cost
    ? `${skill.name}-${level + 1}`
    : undefined;
}

/** How a use of skill points fits a hope. Its main skill comes first, and then saving up for that. */
export function spendingFit(hope: Hope & { attribute: string }, offered: Offered<Tables>): Fit | undefined {
  const { offer } = offered;
  if (offer === SAVE) {
    const aim = worthSavingFor(hope, offered);
    return aim ? { ...good(`Saves up for ${aim}.`), weight: 6 } : undefined;
  }
  const boosted = ATTRIBUTES.find((id) => id === hope.attribute && offer === `boost.${id}`);
  if (boosted && boostedModifier(offered, boosted) !== undefined)
    return best(`Raises the modifier that ${hope.name} leans on.`);
  // With several main skills, as a psychic has, depth comes before breadth.
  const behind = hope.skills.some((id) => SKILL.of(offered, id) > SKILL.of(offered, offer));
  return behind && hope.skills.includes(offer) ? good(`Useful to ${hope.name}.`) : skillFit(hope, offer);
}
