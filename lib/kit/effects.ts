import type { Life } from '@/lib/engine/life';
import type { Steps } from '@/lib/engine/prompts';

/** The step at which an effect asks its question, and what the player is told that it comes from. */
export interface Origin {
  step: string;
  title: string;
}

interface EffectRule<L extends Life, Effect> {
  /** As a table's row shows it, before the roll. */
  inWords(effect: Effect, tables: L['tables']): string;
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

  *apply(life: L, effect: Effect, origin: Origin): Steps {
    const steps = this.ruleFor(effect).apply(life, effect, origin);
    if (steps) yield* steps;
  }
}
