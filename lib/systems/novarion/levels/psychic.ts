import type { Steps } from '@/lib/engine/prompts';
import { chooseRowIfAny } from '@/lib/kit';
import type { Row, Technique } from '../pack/schema';
import { effortCostOf } from '../rules/effort-costs';
import { classOf } from '../rules/perks';
import { IMMUNITIES, MASTERED, TECHNIQUES } from '../rules/record';
import { disciplinesOf, PSYCHIC, SKILL, skillsIn, type NovarionLife, type Subject } from '../rules/traits';
import { whyNotLearnt } from '../steps/psychic';
import { inFull } from './released';
import { allTechniques } from './techniques';

const MASTERY = 'flawless-mastery';
const PAVIS = 'impervious-pavis-of-will';

/** A Psychic may begin any discipline. Anyone else keeps to those that they have. */
export function whyNotDiscipline(subject: Subject, { id, name }: Row<'skills'>): string | undefined {
  const allowed = classOf(subject)?.disciplines ?? 0;
  if (SKILL.has(subject, id) || allowed > 1) return undefined;
  if (allowed === 0) return `Only a psychic can learn ${name}.`;
  return disciplinesOf(subject).length > 0 ? 'A partial psychic has one discipline for life.' : undefined;
}

export const techniquesOf = (life: NovarionLife, discipline: string): Technique[] =>
  allTechniques(life.tables).filter((row) => row.discipline === discipline);

/** Impervious Pavis of Will may be learned once for each discipline. */
export const isKnown = (life: NovarionLife, { id }: Technique): boolean =>
  TECHNIQUES.has(life, id) &&
  !(id === PAVIS && skillsIn(life.tables, PSYCHIC).some((row) => !row.off && !IMMUNITIES.has(life, row.id)));

export function whyNotTechnique(life: NovarionLife, technique: Technique): string | undefined {
  const { id, name, level, discipline } = technique;
  if (SKILL.of(life, discipline) < level)
    return `${name} needs ${SKILL.row(life.tables, discipline).name}-${level}.`;
  if (TECHNIQUES.has(life, id) && !isKnown(life, technique)) return undefined;
  return whyNotLearnt(life, inFull.technique(life, technique));
}

function* chooseMastered(life: NovarionLife, step: string): Steps {
  const technique = yield* chooseRowIfAny({
    step,
    title: 'Flawless Mastery: which technique?',
    help: 'It will never cost you Effort again.',
    rows: TECHNIQUES.of(life).filter(({ id }) => id !== MASTERY),
    weight: (row) => (effortCostOf(row) === 'none' ? 0.01 : 1),
    detail: ({ text }) => text,
  });
  if (technique) life.set(MASTERED.id, technique.id);
}

function* chooseImmunity(life: NovarionLife, step: string): Steps {
  const discipline = yield* chooseRowIfAny({
    step,
    title: 'Impervious Pavis of Will: against what?',
    help: 'No power of that discipline can touch you against your will.',
    rows: skillsIn(life.tables, PSYCHIC),
    closed: ({ id, name }) =>
      IMMUNITIES.has(life, id) ? `You are already proof against ${name}.` : undefined,
  });
  if (discipline) life.append(IMMUNITIES.id, discipline.id);
}

export function* learn(life: NovarionLife, { id }: Technique, step: string): Steps {
  if (!TECHNIQUES.has(life, id)) life.append(TECHNIQUES.id, id);
  if (id === MASTERY) yield* chooseMastered(life, `${step}/mastered`);
  if (id === PAVIS) yield* chooseImmunity(life, `${step}/against`);
}

/** Level 0 of a discipline gives its core technique, and each later level a free one of that level or lower. */
function* gainTechnique(life: NovarionLife, { id, name }: Row<'skills'>, step: string): Steps {
  const rows = techniquesOf(life, id);
  const level = SKILL.of(life, id);
  if (level === 0) {
    for (const core of rows) if (!whyNotTechnique(life, core)) yield* learn(life, core, step);
    return;
  }
  const technique = yield* chooseRowIfAny({
    step,
    title: `${name}-${level}: a free technique`,
    help: `Each level of a discipline adds one technique, of that level or lower.`,
    tables: [life.tables.techniques],
    rows: rows.filter((row) => row.level > 0),
    closedLast: true,
    closed: (row) => whyNotTechnique(life, row),
    group: (row) => `Level ${row.level}`,
    weight: (row) => row.level ** 2,
    detail: ({ text }) => text,
  });
  if (technique) yield* learn(life, technique, step);
}

/** Takes any skill up a level, with the technique that a discipline brings. */
export function* raiseSkill(life: NovarionLife, skill: Row<'skills'>, step: string): Steps {
  SKILL.raise(life, skill.id);
  if (skill.kind === 'psychic')
    yield* gainTechnique(life, skill, `${step}/${skill.id}/${SKILL.of(life, skill.id)}`);
}
