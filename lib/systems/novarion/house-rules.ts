import type { HouseRule, Preset } from '@/lib/engine/house-rules';
import { CHAPTERS } from './chapters';

export type House = {
  attributes: 'either' | 'roll' | 'array';
  'starting-ship': boolean;
  'interstellar-trade': boolean;
  'max-terms': number;
  'entry-penalty': 'lifetime' | 'term';
  'split-growth': boolean;
  'class-gates': boolean;
  'origin-foci': boolean;
  'max-tech-level': number;
};

export const USUAL_TERM_LIMIT = 8;
export const USUAL_TECH_LEVEL = 4;

export const houseRules: (HouseRule & { id: keyof House })[] = [
  {
    id: 'attributes',
    name: 'Attributes',
    summary: 'Whether scores are rolled, taken from the array, or either as the player likes.',
    chapter: CHAPTERS.attributes.id,
    type: 'choice',
    default: 'either',
    choices: ['either', 'roll', 'array'],
  },
  {
    id: 'starting-ship',
    name: 'Starting ship',
    summary:
      'The party has a ship. Without one, Ship Shares and Weapon Licenses become small Far Trader Shares.',
    chapter: CHAPTERS.term.id,
    type: 'switch',
    default: true,
  },
  {
    id: 'interstellar-trade',
    name: 'Interstellar trade',
    summary: 'The campaign has trade. Without it, Trade Table Information becomes a small Far Trader Share.',
    chapter: CHAPTERS.term.id,
    type: 'switch',
    default: true,
  },
  {
    id: 'max-terms',
    name: 'Term limit',
    summary: 'The most terms in one life, school included.',
    chapter: CHAPTERS.term.id,
    type: 'number',
    default: USUAL_TERM_LIMIT,
    min: 2,
    max: 12,
  },
  {
    id: 'entry-penalty',
    name: 'Entry penalty',
    summary: 'Whether failed Entries count against you for a lifetime, or only until you enter a career.',
    chapter: CHAPTERS.term.id,
    type: 'choice',
    default: 'lifetime',
    choices: ['lifetime', 'term'],
  },
  {
    id: 'split-growth',
    name: 'Split growth',
    summary: 'A +2 to one of several attributes may go to two of them, 1 and 1.',
    chapter: CHAPTERS.term.id,
    type: 'switch',
    default: false,
  },
  {
    id: 'class-gates',
    name: 'Class gates',
    summary: 'The Inherent Focus, the polity and past careers restrict the choice of class.',
    chapter: CHAPTERS.class.id,
    type: 'switch',
    default: true,
  },
  {
    id: 'origin-foci',
    name: 'Origin foci',
    summary: 'Characters may be VIs, aliens or metahumans.',
    chapter: CHAPTERS.inherentFocus.id,
    type: 'switch',
    default: true,
  },
  {
    id: 'max-tech-level',
    name: 'Tech level',
    summary: 'The highest tech level on sale, in the shop and in packages.',
    chapter: CHAPTERS.gear.id,
    type: 'number',
    default: USUAL_TECH_LEVEL,
    min: 0,
    max: 5,
  },
];

export const presets: Preset[] = [
  { id: 'book', name: 'By the book', values: {} },
  { id: 'planetbound', name: 'Planetbound', values: { 'starting-ship': false, 'interstellar-trade': false } },
  {
    id: 'forgiving',
    name: 'Forgiving',
    values: { 'entry-penalty': 'term', 'split-growth': true, 'class-gates': false },
  },
];
