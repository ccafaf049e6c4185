import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  potentials: { id: 'potentials', title: 'Potentials', rule: '5.1', era: 'Childhood' },
  habitat: { id: 'habitat', title: 'Habitat', rule: '5.2–5.5', era: 'Childhood' },
  standing: { id: 'standing', title: 'Social Standing', rule: '5.6–5.7', era: 'Childhood' },
  study: { id: 'study', title: 'Fields of Study', rule: '6.1', era: 'Youth' },
  initialSkills: { id: 'initial-skills', title: 'Initial Skills', rule: '6.2–6.3', era: 'Youth' },
  characteristics: { id: 'characteristics', title: 'Characteristics', rule: '6.4–6.6', era: 'Youth' },
  profession: { id: 'profession', title: 'Profession', rule: '7.1–7.2', era: 'Career' },
  career: { id: 'career', title: 'Career', rule: '7.3–7.5', era: 'Career' },
  skills: { id: 'skills', title: 'Professional Skills', rule: '7.6', era: 'Career' },
  benefits: { id: 'benefits', title: 'Benefits', rule: '7.7', era: 'Career' },
} satisfies Record<string, Chapter>;
