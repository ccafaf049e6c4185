import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  species: { id: 'species', title: 'Species', rule: 'Step 1', era: 'Childhood' },
  abilities: { id: 'abilities', title: 'Abilities', rule: 'Step 2', era: 'Childhood' },
  background: { id: 'background', title: 'Family Background', rule: 'Step 3', era: 'Childhood' },
  earlyEducation: { id: 'early-education', title: 'Early Education', rule: 'Step 4', era: 'Childhood' },
  higherEducation: { id: 'higher-education', title: 'Higher Education', rule: 'Step 5', era: 'Working life' },
  employment: { id: 'employment', title: 'Early Employment', rule: 'Step 6', era: 'Working life' },
  training: { id: 'training', title: 'Focused Training', rule: 'Step 7', era: 'Working life' },
  gimmicks: { id: 'gimmicks', title: 'Gimmicks', rule: 'Step 8', era: 'Working life' },
  event: { id: 'event', title: 'Life Event', rule: 'Last step' },
} satisfies Record<string, Chapter>;
