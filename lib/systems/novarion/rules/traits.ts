import { numberIn, textIn, type Life } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { clamp, figure, Traits, type Skills, type Subject as KitSubject } from '@/lib/kit';
import { perRow } from '@/lib/memo';
import { signed } from '@/lib/words';
import type { House } from '../house-rules';
import type { Attribute, NovarionPack, Polity, Row, Tables } from '../pack/schema';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../pack/schema/parts';
import { allFoci } from './catalogue';
import { short } from './words';

export type NovarionLife = Life<NovarionPack, House>;

export type Subject = KitSubject<Tables>;

export const attributeTraits = new Traits<Tables>();

export const ATTRIBUTE = attributeTraits.scores({
  id: 'attribute',
  rows: () => ATTRIBUTES.map((id) => ({ id, name: ATTRIBUTE_NAMES[id] })),
  blanks: true,
  effect: ({ move }, { id }) => `${short(id)} ${move}`,
  gm: ({ tables }) => ({ min: figure(tables, 'lowest-score'), max: figure(tables, 'highest-score') }),
  adjust: (life, { id }, score) => setScore(life, id, score),
  lab: { group: 'Attributes' },
});

const MODIFIER = attributeTraits.scores({ id: 'modifier', rows: ATTRIBUTE.rows, effect: false });

export const MODIFIER_BONUS = attributeTraits.scores({
  id: 'modifier-bonus',
  rows: ATTRIBUTE.rows,
  effect: ({ gain }, { id }) => `${short(id)} modifier ${signed(gain)}`,
});

export const skillTraits = new Traits<Tables>();

const UNTRAINED = -1;
/** For a GM. The limit of 1 binds only character creation. */
const HIGHEST_SKILL = 4;

export const SKILL: Skills<Tables, Row<'skills'>> = skillTraits.skills({
  table: 'skills',
  none: UNTRAINED,
  effect: ({ name, to }) => (to === UNTRAINED ? `${name} untrained` : `${name}-${to}`),
  // A discipline or a class's skill brings more than a number, so the GM can neither give one nor take it away.
  gm: (subject, skill) =>
    isUsable(subject, skill) &&
    (isCommon(skill)
      ? { min: UNTRAINED, minName: 'untrained', max: HIGHEST_SKILL }
      : { min: 0, max: HIGHEST_SKILL }),
});

export const FOCUS = skillTraits.scores({
  id: 'focus',
  rows: allFoci,
  effect: ({ name, to }) => `${name}, level ${to}`,
});

export const polityOf = ({ values, tables }: Subject): Polity =>
  rowById(tables.polities, textIn(values, 'polity') ?? '');

export const scoreOf = (subject: Subject, id: Attribute): number => ATTRIBUTE.of(subject, id);

export const modifierOf = (subject: Subject, id: Attribute): number => MODIFIER.of(subject, id);

export const bestModifier = (subject: Subject, ids: readonly Attribute[]): number =>
  Math.max(...ids.map((id) => modifierOf(subject, id)));

/** The ids in `values` that these modifiers come from. */
export const modifierSources = (ids: readonly Attribute[]): string[] =>
  ids.flatMap((id) => [ATTRIBUTE.valueId(id), MODIFIER_BONUS.valueId(id)]);

/** Ruling 7. */
export const heldScore = (tables: Tables, score: number): number =>
  clamp(score, figure(tables, 'lowest-score'), figure(tables, 'highest-score'));

/** What the attribute's modifier would be at that score, with any bonus to the modifier itself. */
export function modifierAt(subject: Subject, id: Attribute, score: number): number {
  const { values, tables } = subject;
  const plain = tables.modifiers.rows.findLast(({ from }) => from <= score)?.modifier ?? 0;
  const bonus = MODIFIER_BONUS.of(subject, id);
  return bonus ? Math.max(plain, Math.min(plain + bonus, numberIn(values, `modifier-cap.${id}`))) : plain;
}

export function setScore(life: Life<NovarionPack>, id: Attribute, to: number): void {
  const score = heldScore(life.tables, to);
  const modifier = modifierAt(life, id, score);
  life.update(ATTRIBUTE.valueId(id), score);
  life.update(MODIFIER.valueId(id), modifier);
}

/** Undefined for an untrained skill. */
export function skillLevel(subject: Subject, id: string): number | undefined {
  const level = SKILL.of(subject, id);
  return level === UNTRAINED ? undefined : level;
}

/** Neither psychic nor a class's own, so anyone may try it. */
const isCommon = ({ kind }: Row<'skills'>): boolean => kind === 'combat' || kind === 'non-combat';

export const isUsable = (subject: Subject, skill: Row<'skills'>): boolean =>
  SKILL.has(subject, skill.id) || (isCommon(skill) && !skill.off);

export const canRise = (subject: Subject, id: string): boolean =>
  SKILL.of(subject, id) < figure(subject.tables, 'highest-skill');

const KINDS_IN_GROUP = new Map<string, Row<'skills'>['kind'][]>([
  ['any-skill', ['combat', 'non-combat']],
  ['any-combat', ['combat']],
  ['any-non-combat', ['non-combat']],
  ['any-psychic', ['psychic']],
]);

/** The skills that a choice offers, with its groups spelt out. */
export const skillsIn = perRow((tables: Tables, choice: readonly string[]): readonly Row<'skills'>[] =>
  tables.skills.rows.filter(({ id, kind }) =>
    choice.some((entry) => entry === id || KINDS_IN_GROUP.get(entry)?.includes(kind)),
  ),
);

export const ANY_SKILL = ['any-skill'];
export const PSYCHIC = ['any-psychic'];

export const disciplinesOf = (subject: Subject): string[] =>
  skillsIn(subject.tables, PSYCHIC)
    .map(({ id }) => id)
    .filter((id) => SKILL.has(subject, id));
