import type { HouseRule, Preset } from '@/lib/engine/house-rules';
import { CHAPTERS } from './chapters';

export type House = {
  'reassign-potentials': boolean;
  'adjacent-habitat': boolean;
  prodigy: boolean;
  'family-influence': boolean;
  'civilian-years': boolean;
  specialist: boolean;
};

const off = { type: 'switch', default: false } as const;

export const houseRules: (HouseRule & { id: keyof House })[] = [
  {
    id: 'reassign-potentials',
    name: 'Reassign potentials',
    summary: 'The four potentials are rolled first, then placed in any order.',
    chapter: CHAPTERS.potentials.id,
    steps: ['potentials'],
    ...off,
  },
  {
    id: 'adjacent-habitat',
    name: 'Adjacent habitat',
    summary: 'Any cell that touches the one rolled on the Habitat Table may be taken in its place.',
    chapter: CHAPTERS.habitat.id,
    steps: ['habitat/cell'],
    ...off,
  },
  {
    id: 'prodigy',
    name: 'Prodigy',
    summary: 'A single skill may take a second initial point.',
    chapter: CHAPTERS.initialSkills.id,
    ...off,
  },
  {
    id: 'family-influence',
    name: 'Family influence',
    summary:
      'A rich and powerful family can buy a place in most professions, at a cost in money and on the Employment roll.',
    chapter: CHAPTERS.profession.id,
    ...off,
  },
  {
    id: 'civilian-years',
    name: 'Civilian years',
    summary:
      'Outside the military, the skill point die also moves age and years worked, by up to 2 either way.',
    chapter: CHAPTERS.career.id,
    ...off,
  },
  {
    id: 'specialist',
    name: 'Specialist',
    summary: 'The years worked put no cap on one skill of your choice, other than environ, gravity or urban.',
    chapter: CHAPTERS.skills.id,
    ...off,
  },
];

export const presets: Preset[] = [
  { id: 'book', name: 'By the book', values: {} },
  { id: 'warow', name: 'WAROW', values: Object.fromEntries(houseRules.map(({ id }) => [id, true])) },
];
