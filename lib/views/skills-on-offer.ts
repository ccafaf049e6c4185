import type { Offer } from '@/lib/engine/prompts/common';
import type { Skill } from '@/lib/engine/system';
import type { Turn } from './turn';

function offersIn(turn: Turn | undefined): readonly Offer[] {
  const question = turn?.kind === 'question' ? turn.question : undefined;
  return question?.kind === 'pick' ? question.options : question?.kind === 'allocate' ? question.rows : [];
}

/**
 * The skills that a turn chooses among, by their offers' ids. A lone offer that is named like a skill is something
 * else, such as a class or a course of study.
 */
export function skillsOnOffer(turn: Turn | undefined, skills: readonly Skill[]): Map<string, Skill> {
  const offers = offersIn(turn);
  const found = offers.flatMap((offer) => {
    const skill = skills.find(({ id }) => offer.id === id || offer.id === `skill.${id}`);
    return skill ? [[offer.id, skill] as const] : [];
  });
  return new Map(found.length > 1 || offers.length === 1 ? found : []);
}
