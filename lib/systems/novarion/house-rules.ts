import type { Preset } from '@/lib/engine/house-rules';
import { connectionsRule, houseRulesOf, type HouseOf, type HouseRules } from '@/lib/kit';
import { CHAPTERS } from './chapters';

export const REVISION_1_TERM_LIMIT = 8;
export const USUAL_TECH_LEVEL = 4;

const RULES = {
  attributes: {
    name: 'Attributes',
    summary: 'Whether scores are rolled, taken from the array, or either as the player likes.',
    means: {
      either: 'Each player chooses between rolling the six scores and taking a fixed set, the array.',
      roll: 'Everyone rolls the six scores in order, and may then change one. The array is not offered.',
      array: 'Everyone places the same fixed set of scores, the array. Nobody rolls for them.',
    },
    chapter: CHAPTERS.attributes.id,
    default: 'either',
  },
  'starting-ship': {
    name: 'Starting ship',
    summary: 'Whether the party starts with a ship.',
    means: {
      on: 'The party has a ship, so careers can give Ship Shares and Weapon Licenses.',
      off: 'The party has no ship. Each Ship Share or Weapon License becomes a small Far Trader Share.',
    },
    chapter: CHAPTERS.term.id,
    default: true,
  },
  'interstellar-trade': {
    name: 'Interstellar trade',
    summary: 'Whether the campaign has trade between the stars.',
    means: {
      on: 'The campaign has trade, so careers can give Trade Table Information.',
      off: 'The campaign has no trade. Trade Table Information becomes a small Far Trader Share.',
    },
    chapter: CHAPTERS.term.id,
    default: true,
  },
  'max-terms': {
    name: 'Term limit',
    summary: 'How many terms a character may serve.',
    means: {
      'no limit': 'A character may stay on for term after term, and only aging argues against it.',
      other: 'A character serves at most {n} terms, school included.',
    },
    chapter: CHAPTERS.term.id,
    default: null,
    off: null,
    min: 2,
    max: 12,
  },
  'entry-penalty': {
    name: 'Entry penalty',
    summary: 'How long a failed Entry roll makes it harder to get into other careers.',
    means: {
      lifetime: 'Each failed Entry roll makes every later one harder, for life.',
      term: 'Failed Entry rolls make the next ones harder only until you get into a career or a school. One that turned you away stays closed.',
    },
    chapter: CHAPTERS.term.id,
    default: 'lifetime',
  },
  'split-growth': {
    name: 'Split growth',
    summary: 'Whether a +2 to a choice of attributes may be shared between two of them.',
    means: {
      on: 'A +2 to a choice of attributes may go to one of them, or as +1 each to two.',
      off: 'A +2 to a choice of attributes must all go to one of them.',
    },
    chapter: CHAPTERS.term.id,
    default: false,
  },
  'class-gates': {
    name: 'Class gates',
    summary: 'Whether a character’s past restricts the choice of class.',
    means: {
      on: 'Your Inherent Focus, your polity and your careers can each close a class to you.',
      off: 'No class is closed to you by your Inherent Focus, your polity or your careers.',
    },
    chapter: CHAPTERS.class.id,
    default: true,
  },
  'origin-foci': {
    name: 'Origin foci',
    summary: 'Whether characters may be VIs (thinking machines), aliens or metahumans.',
    means: {
      on: 'You may be a VI, an alien or a metahuman, by taking that as your Inherent Focus.',
      off: 'Nobody may be a VI, an alien or a metahuman.',
    },
    chapter: CHAPTERS.inherentFocus.id,
    default: true,
  },
  'max-tech-level': {
    name: 'Tech level',
    summary: 'How advanced the gear in the shop and in packages may be.',
    means: {
      other: 'The shop and the packages offer nothing above tech level {n}. What a career gave you is kept.',
    },
    chapter: CHAPTERS.gear.id,
    default: USUAL_TECH_LEVEL,
    min: 0,
    max: 5,
  },
  connections: connectionsRule('a level in one non-psychic skill, within the limit for a new character'),
} satisfies HouseRules;

export type House = HouseOf<typeof RULES>;
export const houseRules = houseRulesOf(RULES);

export const presets: Preset[] = [
  { id: 'book', name: 'By the book', values: {} },
  { id: 'planetbound', name: 'Planetbound', values: { 'starting-ship': false, 'interstellar-trade': false } },
  {
    id: 'forgiving',
    name: 'Forgiving',
    values: { 'entry-penalty': 'term', 'split-growth': true, 'class-gates': false },
  },
];
