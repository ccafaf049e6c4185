import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  potentials: { id: 'potentials', title: 'Potentials', rule: '5.1' },
  habitat: { id: 'habitat', title: 'Habitat', rule: '5.2–5.5' },
  standing: { id: 'standing', title: 'Social Standing', rule: '5.6–5.7' },
  study: { id: 'study', title: 'Fields of Study', rule: '6.1' },
  initialSkills: { id: 'initial-skills', title: 'Initial Skills', rule: '6.2–6.3' },
  characteristics: { id: 'characteristics', title: 'Characteristics', rule: '6.4–6.6' },
  profession: { id: 'profession', title: 'Profession', rule: '7.1–7.2' },
  career: { id: 'career', title: 'Career', rule: '7.3–7.5' },
  skills: { id: 'skills', title: 'Professional Skills', rule: '7.6' },
  benefits: { id: 'benefits', title: 'Benefits', rule: '7.7' },
} satisfies Record<string, Chapter>;
