import type { ChoiceRule, HouseRule, NumberRule, SwitchRule } from '@/lib/engine/house-rules';

type Declared<Rule> = Rule extends unknown ? Omit<Rule, 'id' | 'type' | 'choices'> : never;

/** A game's house rules, by id. A rule's default says what type it is, and its `means` what choices it has. */
export type HouseRules = Record<string, Declared<SwitchRule | ChoiceRule | NumberRule>>;

/** The values that a procedure finds in `life.house`. */
export type HouseOf<Rules extends HouseRules> = {
  [Id in keyof Rules]: Rules[Id] extends { default: boolean }
    ? boolean
    : Rules[Id] extends { default: string }
      ? keyof Rules[Id]['means']
      : Rules[Id] extends { off: null }
        ? number | null
        : number;
};

export const houseRulesOf = (rules: HouseRules): HouseRule[] =>
  Object.entries(rules).map(([id, rule]) => {
    if ('min' in rule) return { id, type: 'number', ...rule };
    if (typeof rule.default === 'boolean') return { id, type: 'switch', ...rule } as SwitchRule;
    return { id, type: 'choice', choices: Object.keys(rule.means), ...rule } as ChoiceRule;
  });
