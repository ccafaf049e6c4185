import { rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { pick } from '@/lib/engine/prompts/pick';
import type { Effect, EffectOf } from '../pack/schema';
import { add, type NovarionLife } from '../rules/traits';
import { skillsInWords } from '../rules/words';
import type { Origin } from './choose';
import { addHolding, type Holding } from './holdings';
import { raiseModifier, shiftScore } from './scores';
import { gainSkill } from './skills';

/** An effect, with the step at which it would ask its question. */
export interface Gain extends Origin {
  effect: Effect;
}

/** A question's step is that of its roll and the effect's type, with a number from the second of a type. */
export const gainsOf = (effects: readonly Effect[], { step, title }: Origin): Gain[] =>
  effects.map((effect, index) => {
    const earlier = effects.slice(0, index).filter(({ type }) => type === effect.type).length;
    return { effect, title, step: `${step}/${effect.type}${earlier ? `/${earlier + 1}` : ''}` };
  });

/** The effect, if it can be written down without a question and changes no career roll. */
export function asHolding(life: NovarionLife, effect: Effect): Holding | undefined {
  if (effect.type === 'skill' || effect.type === 'attribute' || effect.type === 'modifier') return undefined;
  return effect.type === 'contact' && `contact.${effect.field}` in life.values ? undefined : effect;
}

/** Other Benefits, and ruling 14. */
function* contactOrFavor(life: NovarionLife, { field }: EffectOf<'contact'>, step: string): Steps {
  const kind = yield* pick({
    step,
    title: `Another Contact: ${rowById(life.tables['contact-fields'], field).name}`,
    help: 'You already know someone in this field.',
    options: [
      { id: 'favor', label: 'A Favor', detail: 'The one you know is in your debt.' },
      { id: 'contact', label: 'A second Contact', detail: 'Someone else to ask, somewhere else.' },
    ],
  });
  add(life, `${kind}.${field}`, 1);
}

export function* applyGain(life: NovarionLife, { effect, step, title }: Gain): Steps {
  const holding = asHolding(life, effect);
  if (holding) addHolding(life, holding);
  else if (effect.type === 'contact') yield* contactOrFavor(life, effect, step);
  else if (effect.type === 'attribute') yield* shiftScore(life, effect, { step, title });
  else if (effect.type === 'modifier') yield* raiseModifier(life, effect, { step, title });
  else if (effect.type === 'skill') {
    yield* gainSkill(life, effect.skills, {
      step,
      title: `${title}: ${skillsInWords(life.tables, effect.skills)}`,
    });
  }
}

/** What needs no answer is put down to the roll, even where it follows a question. */
export function* applyGains(life: NovarionLife, gains: readonly Gain[], cause = life.cause): Steps {
  for (const gain of gains) {
    life.cause = cause;
    yield* applyGain(life, gain);
  }
}
