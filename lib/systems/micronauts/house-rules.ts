import type { Preset } from '@/lib/engine/house-rules';
import { connectionsRule, houseRulesOf, type HouseOf, type HouseRules } from '@/lib/kit';
import { assignStep, BATCHES, dealStep } from './batches';
import { CHAPTERS } from './chapters';
import { ownStep, ROLES } from './roles';

export const OWN_CALLINGS = 'Own Callings and Fates';

const RULES = {
  assignment: {
    name: 'Dice assignment',
    summary: 'Whether players choose which trait gets each die, or roll for it.',
    means: {
      choose: 'You choose which trait gets each die, within your species’ limitations.',
      roll: 'A roll decides which trait gets each die, within your species’ limitations.',
    },
    chapter: CHAPTERS.dice.id,
    steps: BATCHES.map(dealStep),
    defaultSteps: BATCHES.map(assignStep),
    default: 'choose',
  },
  'own-callings': {
    name: OWN_CALLINGS,
    summary: 'Whether players may write a Calling or a Fate that is not on the lists.',
    means: {
      on: 'You may write a Calling or a Fate of your own, or take one from the lists.',
      off: 'Your Calling and your Fate must come from the lists.',
    },
    chapter: CHAPTERS.roles.id,
    defaultSteps: ROLES.map(ownStep),
    default: true,
  },
  connections: connectionsRule('one size more on a small Attribute or Talent die'),
} satisfies HouseRules;

export type House = HouseOf<typeof RULES>;
export const houseRules = houseRulesOf(RULES);

export const presets: Preset[] = [
  { id: 'book', name: 'By the book', values: {} },
  { id: 'quick', name: 'Quick start', values: { assignment: 'roll', 'own-callings': false } },
];
