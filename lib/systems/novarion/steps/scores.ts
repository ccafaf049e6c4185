import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import { chooseRowIfAny, sum, type Origin } from '@/lib/kit';
import { allOf, signed } from '@/lib/words';
import type { Attribute, EffectOf } from '../pack/schema';
import { ATTRIBUTE_NAMES } from '../pack/schema/parts';
import {
  ATTRIBUTE,
  heldScore,
  MODIFIER_BONUS,
  modifierAt,
  modifierOf,
  scoreOf,
  setScore,
  type NovarionLife,
  type Subject,
} from '../rules/traits';
import { scoreChange, short } from '../rules/words';

const shifted = (subject: Subject, id: Attribute, amount: number): number =>
  heldScore(subject.tables, scoreOf(subject, id) + amount);

export const modifierShift = (subject: Subject, id: Attribute, amount: number): number =>
  modifierAt(subject, id, shifted(subject, id, amount)) - modifierOf(subject, id);

/** "13 → 15, modifier +1". The modifier is named only where it moves. */
export function shiftInWords(subject: Subject, id: Attribute, amount: number): string {
  const moves = modifierShift(subject, id, amount);
  const modifier = moves ? `, modifier ${signed(modifierOf(subject, id) + moves)}` : '';
  return `${scoreOf(subject, id)} → ${shifted(subject, id, amount)}${modifier}`;
}

function whyStuck(life: NovarionLife, ids: readonly Attribute[], amount: number): string | undefined {
  const stuck = ids.find((id) => shifted(life, id, amount) === scoreOf(life, id));
  return (
    stuck && `${ATTRIBUTE_NAMES[stuck]} cannot go ${amount > 0 ? 'above' : 'below'} ${scoreOf(life, stuck)}.`
  );
}

/** Gaining Attributes: the amount goes on one score, or on two under `split-growth`. */
export function* shiftScore(
  life: NovarionLife,
  { attributes, amount }: EffectOf<'attribute'>,
  { step, title }: Origin,
): Steps {
  const pairs =
    life.house['split-growth'] && amount === 2
      ? attributes.flatMap((first, index) => attributes.slice(index + 1).map((second) => [first, second]))
      : [];
  const ways = [...attributes.map((id) => [id]), ...pairs].map((ids) => ({
    id: ids.join('-'),
    name: allOf(ids.map((id) => ATTRIBUTE_NAMES[id])),
    ids,
    each: amount / ids.length,
    split: ids.length > 1,
  }));
  const way = yield* chooseRowIfAny({
    step,
    title: `${title}: ${scoreChange(amount, attributes)}`,
    help: 'It changes the score. Your rolls use the modifier, which moves only at certain scores.',
    rows: ways,
    closed: ({ ids, each }) => whyStuck(life, ids, each),
    group: ({ split }) => (split ? 'Split between two' : undefined),
    weight: ({ ids, each }) => 8 ** sum(ids.map((id) => modifierShift(life, id, each))),
    detail: ({ ids, each, split }) =>
      ids.map((id) => `${split ? `${short(id)} ` : ''}${shiftInWords(life, id, each)}`).join('; '),
  });
  if (!way) return;
  for (const id of way.ids) {
    setScore(life, id, scoreOf(life, id) + way.each);
    if (way.split) life.credit(ATTRIBUTE.valueId(id), 'split-growth');
  }
}

/** The exception that Gaining Attributes allows for: a bonus to the modifier itself. */
export function* raiseModifier(
  life: NovarionLife,
  { attributes, cap }: EffectOf<'modifier'>,
  { step, title }: Origin,
): Steps {
  const chosen = yield* chooseRowIfAny({
    step,
    title: `${title}: +1 to a modifier`,
    help: `The score stays as it is. The bonus cannot lift a modifier above ${signed(cap)}.`,
    rows: attributes.map((id) => ATTRIBUTE.row(life.tables, id)),
    detail({ id }) {
      const now = modifierOf(life, id);
      return `${signed(now)} → ${signed(now < cap ? now + 1 : now)}`;
    },
  });
  if (!chosen) return;
  const { id } = chosen;
  life.add(MODIFIER_BONUS.valueId(id), 1);
  life.set(`modifier-cap.${id}`, Math.max(cap, numberIn(life.values, `modifier-cap.${id}`)));
  setScore(life, id, scoreOf(life, id));
}
