import { barred } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import type { Option } from '@/lib/engine/prompts/pick';
import type { Row } from '../pack/schema';
import { skillById } from '../rules/catalogue';
import { canRise, skillLevel, skillsIn, type NovarionLife } from '../rules/traits';
import { skillsInWords } from '../rules/words';
import { chooseIfAny, type Origin } from './choose';

export function skillOption(life: NovarionLife, { id, name, kind, off }: Row<'skills'>): Option {
  if (off) return { id, label: name, closed: barred({ name, off }) };
  const level = skillLevel(life, id);
  if (!canRise(life, id)) {
    return { id, label: name, closed: `${name} cannot go above level ${level} at creation.` };
  }
  const detail = level === undefined ? 'New, at 0' : `${level} → ${level + 1}`;
  return { id, label: name, detail, weight: (level === undefined ? 1 : 3) * (kind === 'combat' ? 2 : 1) };
}

export function raiseSkill(life: NovarionLife, id: string): void {
  life.set(`skill.${id}`, (skillLevel(life, id) ?? -1) + 1);
}

/** "Shoot-1". */
export const skillInWords = (life: NovarionLife, id: string): string =>
  `${skillById(life.tables, id).name}-${skillLevel(life, id)}`;

/** Gaining Skills, and ruling 10. Returns the skill that rose, if any could. */
export function* gainSkill(
  life: NovarionLife,
  choice: readonly string[],
  { step, title }: Origin,
  help = 'A new skill starts at level 0, and one that you have goes up a level.',
): Steps<string | undefined> {
  const { tables } = life;
  const optionsIn = (skills: readonly string[]): Option[] =>
    skillsIn(tables, skills).map((skill) => skillOption(life, skill));
  const id =
    (yield* chooseIfAny({ step, title, help, tables: [tables.skills], options: optionsIn(choice) })) ??
    (yield* chooseIfAny({
      step: `${step}/instead`,
      title: 'Another skill instead',
      help: `${skillsInWords(tables, choice)} ${skillsIn(tables, choice).some(({ off }) => off) ? 'is barred' : 'can go no higher'}, so the gain passes to a non-psychic skill of your choice.`,
      tables: [tables.skills],
      options: optionsIn(['any-skill']),
    }));
  if (id) raiseSkill(life, id);
  return id;
}
