import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  species: { id: 'species', title: 'Species', rule: 'Step 1' },
  abilities: { id: 'abilities', title: 'Abilities', rule: 'Step 2' },
  background: { id: 'background', title: 'Family Background', rule: 'Step 3' },
  earlyEducation: { id: 'early-education', title: 'Early Education', rule: 'Step 4' },
  higherEducation: { id: 'higher-education', title: 'Higher Education', rule: 'Step 5' },
  employment: { id: 'employment', title: 'Early Employment', rule: 'Step 6' },
  training: { id: 'training', title: 'Focused Training', rule: 'Step 7' },
  gimmicks: { id: 'gimmicks', title: 'Gimmicks', rule: 'Step 8' },
  event: { id: 'event', title: 'Life Event', rule: 'Last step' },
} satisfies Record<string, Chapter>;
