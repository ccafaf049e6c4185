import type { HouseRule, Preset } from '@/lib/engine/house-rules';
import { CHAPTERS } from './chapters';

export type House = {
  'heroic-abilities': number;
  'heroic-skills': number;
  events: 'optional' | 'required' | 'off';
  'one-sector': boolean;
  'max-detriments': number | null;
};

export const houseRules: (HouseRule & { id: keyof House })[] = [
  {
    id: 'heroic-abilities',
    name: 'Heroic abilities',
    summary: 'Extra points to divide among the abilities.',
    chapter: CHAPTERS.abilities.id,
    type: 'number',
    default: 0,
    min: 0,
    max: 4,
  },
  {
    id: 'heroic-skills',
    name: 'Heroic skills',
    summary: 'Extra points to spend in Focused Training.',
    chapter: CHAPTERS.training.id,
    type: 'number',
    default: 0,
    min: 5,
    max: 10,
    off: 0,
  },
  {
    id: 'events',
    name: 'Life event',
    summary: 'Whether a life ends with a roll on the Events table.',
    chapter: CHAPTERS.event.id,
    type: 'choice',
    default: 'optional',
    choices: ['optional', 'required', 'off'],
  },
  {
    id: 'one-sector',
    name: 'One sector',
    summary: 'All Early Employment rolls are made in the same sector.',
    chapter: CHAPTERS.employment.id,
    type: 'switch',
    default: false,
  },
  {
    id: 'max-detriments',
    name: 'Detriment limit',
    summary: 'The most detrimental gimmicks that a player may take for points.',
    chapter: CHAPTERS.gimmicks.id,
    type: 'number',
    default: null,
    min: 0,
    max: 100,
    off: null,
  },
];

export const presets: Preset[] = [
  { id: 'book', name: 'By the book', values: {} },
  { id: 'heroic', name: 'Heroic', values: { 'heroic-abilities': 4, 'heroic-skills': 10 } },
];
