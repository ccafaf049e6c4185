import type { Preset } from '@/lib/engine/house-rules';
import { connectionsRule, houseRulesOf, type HouseOf, type HouseRules } from '@/lib/kit';
import { CHAPTERS } from './chapters';

const RULES = {
  'heroic-abilities': {
    name: 'Heroic abilities',
    summary: 'How many extra points there are to divide among the abilities.',
    means: {
      0: 'There are no extra points to divide among the abilities.',
      1: 'There is 1 extra point to divide among the abilities.',
      other: 'There are {n} extra points to divide among the abilities.',
    },
    chapter: CHAPTERS.abilities.id,
    default: 0,
    min: 0,
    max: 4,
  },
  'heroic-skills': {
    name: 'Heroic skills',
    summary: 'How many extra points there are to spend on skills in Focused Training.',
    means: {
      0: 'There are no extra points to spend on skills in Focused Training.',
      other: 'There are {n} extra points to spend on skills in Focused Training.',
    },
    chapter: CHAPTERS.training.id,
    default: 0,
    min: 5,
    max: 10,
    off: 0,
  },
  events: {
    name: 'Life event',
    summary: 'Whether a life ends with a roll on the Events table.',
    means: {
      optional: 'Each player chooses whether to end with a roll on the Events table.',
      required: 'Every character ends with a roll on the Events table, for good or ill.',
      off: 'Nobody rolls on the Events table.',
    },
    chapter: CHAPTERS.event.id,
    default: 'optional',
  },
  'one-sector': {
    name: 'One sector',
    summary: 'Whether a character’s early jobs must all be in the same sector.',
    means: {
      on: 'You choose one sector, and make every Early Employment roll in it.',
      off: 'You choose a sector afresh for each Early Employment roll.',
    },
    chapter: CHAPTERS.employment.id,
    default: false,
  },
  'max-detriments': {
    name: 'Detriment limit',
    summary: 'How many detrimental gimmicks a player may take for points.',
    means: {
      'no limit': 'You may take any number of detrimental gimmicks for points.',
      0: 'You may take no detrimental gimmick for points. A species or an event can still bring one.',
      1: 'You may take 1 detrimental gimmick for points. Those from a species or an event do not count.',
      other:
        'You may take up to {n} detrimental gimmicks for points. Those from a species or an event do not count.',
    },
    chapter: CHAPTERS.gimmicks.id,
    default: null,
    min: 0,
    max: 100,
    off: null,
  },
  connections: connectionsRule('a level in one skill, to level 3 at most'),
} satisfies HouseRules;

export type House = HouseOf<typeof RULES>;
export const houseRules = houseRulesOf(RULES);

export const presets: Preset[] = [
  { id: 'book', name: 'By the book', values: {} },
  { id: 'heroic', name: 'Heroic', values: { 'heroic-abilities': 4, 'heroic-skills': 10 } },
];
