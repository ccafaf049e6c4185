import type { Life } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';
import type { Tone } from '@/lib/engine/prompts/roll';

/** The step at which an effect asks its question, and what the player is told that it comes from. */
export interface Origin {
  step: string;
  title: string;
}

/** An effect, with the step at which it would ask its question. */
export interface Gain<Effect> extends Origin {
  effect: Effect;
}

/** Each effect asks at the step `ROLL/TYPE`. A second effect of the same type adds `/2`, and so on. */
export const gainsOf = <Effect extends { type: string }>(
  effects: readonly Effect[],
  { step, title }: Origin,
): Gain<Effect>[] =>
  effects.map((effect, index) => {
    const earlier = effects.slice(0, index).filter(({ type }) => type === effect.type).length;
    return { effect, title, step: `${step}/${effect.type}${earlier ? `/${earlier + 1}` : ''}` };
  });

interface EffectRule<L extends Life, Effect> {
  /** As a table's row shows it, before the roll. */
  inWords(effect: Effect, tables: L['tables']): string;
  /** Plain unless given. */
  tone?(effect: Effect, tables: L['tables']): Tone;
  /** Returns steps if it may ask a question. */
  apply(life: L, effect: Effect, origin: Origin): Steps<unknown> | void;
}

/** What a row of a table can do to a character: one rule for each `type` that the pack's schema allows. */
export class Effects<L extends Life, Effect extends { type: string }> {
  constructor(private readonly rules: { [Type in Effect['type']]: EffectRule<L, Effect & { type: Type }> }) {}

  private ruleFor({ type }: Effect): EffectRule<L, Effect> {
    return this.rules[type as Effect['type']];
  }

  inWords(effect: Effect, tables: L['tables']): string {
    return this.ruleFor(effect).inWords(effect, tables);
  }

  /** A row that does only harm is a disaster. One that does none is a triumph if an effect is, or if it has several. */
  toneOf(effects: readonly Effect[], tables: L['tables']): Tone {
    const tones = effects.map((effect) => this.ruleFor(effect).tone?.(effect, tables));
    if (tones.includes('disaster')) return tones.every((tone) => tone === 'disaster') ? 'disaster' : 'plain';
    return tones.includes('triumph') || tones.length > 1 ? 'triumph' : 'plain';
  }

  *apply(life: L, effect: Effect, origin: Origin): Steps {
    const steps = this.ruleFor(effect).apply(life, effect, origin);
    if (steps) yield* steps;
  }

  /** An effect that asks nothing has the roll as its cause, even if it comes after a question. */
  *applyAll(life: L, gains: readonly Gain<Effect>[], cause = life.cause): Steps {
    for (const gain of gains) {
      life.cause = cause;
      yield* this.apply(life, gain.effect, gain);
    }
  }
}
