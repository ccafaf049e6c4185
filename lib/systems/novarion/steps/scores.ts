import { numberIn } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import type { Option } from '@/lib/engine/prompts/pick';
import { signed } from '@/lib/words';
import type { Attribute, EffectOf } from '../pack/schema';
import {
  add,
  ATTRIBUTE_NAMES,
  heldScore,
  modifierAt,
  modifierOf,
  scoreOf,
  setScore,
  sum,
  type NovarionLife,
  type Subject,
} from '../rules/traits';
import { attributesInWords, short } from '../rules/words';
import { chooseIfAny, type Origin } from './choose';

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

function shiftOption(life: NovarionLife, ids: readonly Attribute[], amount: number): Option {
  const stuck = ids.find((id) => shifted(life, id, amount) === scoreOf(life, id));
  const limit = stuck && `${amount > 0 ? 'above' : 'below'} ${scoreOf(life, stuck)}`;
  const split = ids.length > 1;
  return {
    id: ids.join('-'),
    label: ids.map((id) => ATTRIBUTE_NAMES[id]).join(' and '),
    detail: ids.map((id) => `${split ? `${short(id)} ` : ''}${shiftInWords(life, id, amount)}`).join('; '),
    group: split ? 'Split 1 and 1' : undefined,
    closed: stuck && `${ATTRIBUTE_NAMES[stuck]} cannot go ${limit}.`,
    weight: 8 ** sum(ids.map((id) => modifierShift(life, id, amount))),
  };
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
  const ways = [...attributes.map((id) => [id]), ...pairs];
  const chosen = yield* chooseIfAny({
    step,
    title: `${title}: ${signed(amount)} ${attributesInWords(attributes)}`,
    help: 'It changes the score. Your rolls use the modifier, which moves only at certain scores.',
    options: ways.map((ids) => shiftOption(life, ids, amount / ids.length)),
  });
  const ids = ways.find((way) => way.join('-') === chosen) ?? [];
  for (const id of ids) {
    setScore(life, id, scoreOf(life, id) + amount / ids.length);
    if (ids.length > 1) life.credit(`attribute.${id}`, 'split-growth');
  }
}

/** The exception that Gaining Attributes allows for: a bonus to the modifier itself. */
export function* raiseModifier(
  life: NovarionLife,
  { attributes, cap }: EffectOf<'modifier'>,
  { step, title }: Origin,
): Steps {
  const chosen = yield* chooseIfAny({
    step,
    title: `${title}: +1 to a modifier`,
    help: `The score stays as it is. The bonus cannot lift a modifier above ${signed(cap)}.`,
    options: attributes.map((id) => {
      const now = modifierOf(life, id);
      return {
        id,
        label: ATTRIBUTE_NAMES[id],
        detail: `${signed(now)} → ${signed(now < cap ? now + 1 : now)}`,
      };
    }),
  });
  for (const id of attributes.filter((id) => id === chosen)) {
    add(life, `modifier-bonus.${id}`, 1);
    life.set(`modifier-cap.${id}`, Math.max(cap, numberIn(life.values, `modifier-cap.${id}`)));
    setScore(life, id, scoreOf(life, id));
  }
}
