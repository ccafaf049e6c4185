import type { Steps } from '@/lib/engine/prompts';
import { chooseRowIfAny } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { Focus, Row, Technique } from '../pack/schema';
import { allFoci } from '../rules/catalogue';
import { focusClash } from '../rules/gates';
import { classOf, hasPerk, heldFoci } from '../rules/perks';
import { TECHNIQUES } from '../rules/record';
import { FOCUS, PSYCHIC, SKILL, skillsIn, type NovarionLife } from '../rules/traits';
import { fociFor, takeFocus, topped, type FocusGifts } from '../steps/foci';
import { choosePower, whyNotLearnt } from '../steps/psychic';
import { plainMaximum, setPlainMaximum } from './hit-points';
import { addPoints, creditIn, PSYCHIC_TRAINING, TRAINED, TRAINING } from './points';
import { raiseSkill } from './psychic';
import { whyNotSkill } from './purchases';
import { inFull } from './released';
import { BONUS_SKILL_POINTS, levelOf, skillCost, TOP_SKILL } from './table';
import { CREDIT } from './traits';

type Skill = Row<'skills'>;

/** Where a bonus skill's points, and any credit, take the skill. They need no character level. */
function withBonus(life: NovarionLife, { id }: Skill): { level: number; credit: number } {
  let [level, credit] = [SKILL.of(life, id), CREDIT.of(life, id) + BONUS_SKILL_POINTS];
  while (level < TOP_SKILL && credit >= skillCost(level + 1)) credit -= skillCost(++level);
  return { level, credit: level < TOP_SKILL ? credit : 0 };
}

const chooseSkill = (
  life: NovarionLife,
  rows: readonly Skill[],
  spec: { step: string; title: string; help: string },
): Steps<Skill | undefined> =>
  chooseRowIfAny({
    ...spec,
    rows,
    closedLast: true,
    closed: (skill) => whyNotSkill(life, skill),
    weight: ({ id }) => (SKILL.has(life, id) ? 3 : 1),
    detail(skill) {
      const { level, credit } = withBonus(life, skill);
      return `Level ${level}${credit ? `, with ${counted(credit, 'point')} towards the next` : ''}`;
    },
  });

function* gainBonusSkill(life: NovarionLife, choice: readonly string[], step: string, title: string): Steps {
  const worth = `${BONUS_SKILL_POINTS} skill points`;
  const skill =
    (yield* chooseSkill(life, skillsIn(life.tables, choice), {
      step,
      title,
      help: `It is worth ${worth} in that skill, whatever your level.`,
    })) ??
    (yield* chooseSkill(life, life.tables.skills.rows, {
      step: `${step}/instead`,
      title: 'Another skill instead',
      help: `The bonus skill cannot rise, so its ${worth} go to any other.`,
    }));
  if (!skill) return;
  const { level, credit } = withBonus(life, skill);
  life.update(creditIn(skill.id), credit || undefined);
  while (SKILL.of(life, skill.id) < level) yield* raiseSkill(life, skill, step);
}

/** A wild talent's second power may build on a core technique that they have. */
function buildsOn(life: NovarionLife, { level, discipline }: Technique): boolean {
  return level === 1 && TECHNIQUES.of(life).some((row) => row.discipline === discipline && row.level === 0);
}

const giftsAfterCreation = (life: NovarionLife, focus: Focus): FocusGifts => ({
  skill: (choice, { step, title }) => gainBonusSkill(life, choice, step, title),
  power(listed, step) {
    const second = FOCUS.of(life, focus.id) === 2;
    const rows = life.tables.techniques.rows.filter(
      (row) =>
        (row.standsAlone || (second && buildsOn(life, row))) &&
        !whyNotLearnt(life, inFull.technique(life, row)),
    );
    return choosePower(life, listed ?? rows.map(({ id }) => id), step);
  },
});

/** Psychic Training is for the first discipline to rise once it was taken, or else for the character's first. */
function trainedDiscipline({ changes, tables }: NovarionLife): string | undefined {
  const ids = new Map(
    skillsIn(tables, PSYCHIC).flatMap(({ id }) => [
      [SKILL.valueId(id), id] as const,
      [creditIn(id), id] as const,
    ]),
  );
  const taken = changes.findIndex(({ id }) => id === FOCUS.valueId(PSYCHIC_TRAINING));
  return ids.get([...changes.slice(taken), ...changes].find(({ id }) => ids.has(id))?.id ?? '');
}

function whyNotFocus(life: NovarionLife, focus: Focus): string | undefined {
  const { id, name, use, perSkill } = focus;
  const held = heldFoci(life).filter((each) => each.focus.id === id);
  if (held.length > 0 && !perSkill) return topped(focus, FOCUS.of(life, id));
  if (use === 'origin' && held.length === 0)
    return `${name} is an origin focus, which can be taken only as the Inherent Focus.`;
  if (use === 'psychic' && hasPerk(life, 'machine')) return `A VI cannot have ${name}.`;
  const row = classOf(life);
  return row && focusClash(life.tables, focus, row);
}

/** A new focus, or the second level of one. What it gives for each level is back-dated. */
export function* chooseLaterFocus(life: NovarionLife, step: string): Steps {
  const focus = yield* chooseRowIfAny({
    step,
    title: `Level ${levelOf(life)}: a focus`,
    help: `Take a new focus, or the second level of one that you have. A bonus skill is now worth ${BONUS_SKILL_POINTS} skill points in that skill.`,
    tables: [life.tables.foci],
    ...fociFor(life),
    rows: allFoci(life.tables).map((row) => inFull.focus(life, row)),
    closed: (row) => whyNotFocus(life, row),
  });
  if (!focus) return;
  const plain = plainMaximum(life);
  yield* takeFocus(life, focus, step, giftsAfterCreation(life, focus));
  setPlainMaximum(life, plain);
  if (focus.id === PSYCHIC_TRAINING && FOCUS.of(life, focus.id) === 2) {
    life.set(TRAINED, trainedDiscipline(life));
    addPoints(life, TRAINING, levelOf(life) - 1);
  }
}
