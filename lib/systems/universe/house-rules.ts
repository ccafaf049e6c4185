import type { Preset } from '@/lib/engine/house-rules';
import { connectionsRule, houseRulesOf, type HouseOf, type HouseRules } from '@/lib/kit';
import { CHAPTERS } from './chapters';

const RULES = {
  'reassign-potentials': {
    name: 'Reassign potentials',
    summary: 'Whether players choose which roll goes to which potential.',
    means: {
      on: 'You roll four dice, then give them to the four potentials in any order.',
      off: 'The four potentials are rolled in order, and stay where they fall.',
    },
    chapter: CHAPTERS.potentials.id,
    steps: ['potentials'],
    default: false,
  },
  'adjacent-habitat': {
    name: 'Adjacent habitat',
    summary: 'Whether a player may move from the habitat rolled to one beside it.',
    means: {
      on: 'You may keep the habitat that you roll, or take any that touches it on the Habitat Table.',
      off: 'You grow up in the habitat that you roll.',
    },
    chapter: CHAPTERS.habitat.id,
    steps: ['habitat/cell'],
    default: false,
  },
  prodigy: {
    name: 'Prodigy',
    summary: 'Whether one skill may take a second initial point.',
    means: {
      on: 'One skill of your choice may take 2 initial points. The others take 1 at most.',
      off: 'No skill takes more than 1 initial point.',
    },
    chapter: CHAPTERS.initialSkills.id,
    default: false,
  },
  'family-influence': {
    name: 'Family influence',
    summary: 'Whether a rich and powerful family can buy a place in a profession.',
    means: {
      on: 'A rich and powerful family can buy you into most professions that you do not qualify for, at a cost in money and on the Employment roll.',
      off: 'No family can buy you into a profession that you do not qualify for.',
    },
    chapter: CHAPTERS.profession.id,
    default: false,
  },
  'civilian-years': {
    name: 'Civilian years',
    summary: 'Whether a civilian’s career can run a little longer or shorter than the Employment roll says.',
    means: {
      on: 'Outside the military, the skill point die can also move your age and your years worked a little, up or down.',
      off: 'The skill point die changes neither your age nor your years worked.',
    },
    chapter: CHAPTERS.career.id,
    default: false,
  },
  specialist: {
    name: 'Specialist',
    summary: 'Whether one skill may pass the cap that the years worked put on it.',
    means: {
      on: 'One skill of your choice may pass the cap set by your years worked. Its other limits still hold.',
      off: 'No skill may pass the cap set by your years worked.',
    },
    chapter: CHAPTERS.skills.id,
    default: false,
  },
  connections: connectionsRule('level 1 in a skill that you are familiar with'),
} satisfies HouseRules;

export type House = HouseOf<typeof RULES>;
export const houseRules = houseRulesOf(RULES);

const WAROW = Object.keys(RULES).filter((id) => id !== 'connections');

export const presets: Preset[] = [
  { id: 'book', name: 'By the book', values: {} },
  { id: 'warow', name: 'WAROW', values: Object.fromEntries(WAROW.map((id) => [id, true])) },
];
