import type { Steps } from '@/lib/engine/prompts';
import { chooseRowIfAny, type Named, type Origin } from '@/lib/kit';
import type { Tables } from '../pack/schema';
import { ANY_SKILL, canRise, SKILL, skillsIn, type NovarionLife } from '../rules/traits';
import { skillsInWords } from '../rules/words';

const chooseSkill = (
  life: NovarionLife,
  choice: readonly string[],
  { step, title }: Origin,
  help: string,
): Steps<Named | undefined> =>
  chooseRowIfAny({
    step,
    title,
    help,
    tables: [life.tables.skills],
    rows: skillsIn(life.tables, choice),
    closed: ({ id, name }) =>
      canRise(life, id) ? undefined : `${name} cannot go above level ${SKILL.of(life, id)} at creation.`,
    weight: ({ id, kind }) => (SKILL.has(life, id) ? 3 : 1) * (kind === 'combat' ? 2 : 1),
    detail({ id, off }) {
      if (off || !canRise(life, id)) return undefined;
      return SKILL.has(life, id) ? `${SKILL.of(life, id)} → ${SKILL.of(life, id) + 1}` : 'New, at level 0';
    },
  });

function whyInstead(tables: Tables, choice: readonly string[]): string {
  const reason = skillsIn(tables, choice).some(({ off }) => off) ? 'is barred' : 'can go no higher';
  return `${skillsInWords(tables, choice)} ${reason}, so the gain passes to a non-psychic skill of your choice.`;
}

/** Gaining Skills, and ruling 10. Returns the skill that rose, if any could. */
export function* gainSkill(
  life: NovarionLife,
  choice: readonly string[],
  origin: Origin,
  help = 'A new skill starts at level 0, and one that you have goes up a level.',
): Steps<string | undefined> {
  const instead = { step: `${origin.step}/instead`, title: 'Another skill instead' };
  const skill =
    (yield* chooseSkill(life, choice, origin, help)) ??
    (yield* chooseSkill(life, ANY_SKILL, instead, whyInstead(life.tables, choice)));
  if (skill) SKILL.raise(life, skill.id);
  return skill?.id;
}
