import type { Attribute, Row } from '../pack/schema';
import { bestModifier, modifierOf, type Subject } from '../rules/traits';

// The rules leave a check's attribute to the GM. These are Muster's suggestions, for a roll made with one tap.

const SKILLS: [Attribute[], skills: string[]][] = [
  [
    ['str', 'dex'],
    ['punch', 'stab'],
  ],
  [['str'], ['exert']],
  [['dex'], ['pilot', 'shoot', 'sneak']],
  [['wis'], ['notice', 'survive']],
  [['cha'], ['connect', 'lead', 'perform', 'talk', 'trade']],
];

/** For every other skill, a GM's own among them. */
const KINDS: Record<Row<'skills'>['kind'], Attribute> = {
  combat: 'dex',
  'non-combat': 'int',
  psychic: 'wis',
  class: 'wis',
};

export function usualAttribute(subject: Subject, { id, kind }: Row<'skills'>): Attribute {
  const [fitting = []] = SKILLS.find(([, skills]) => skills.includes(id)) ?? [];
  return fitting.find((each) => modifierOf(subject, each) === bestModifier(subject, fitting)) ?? KINDS[kind];
}
