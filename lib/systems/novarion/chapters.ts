import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  polity: { id: 'polity', title: 'Origin Polity', rule: 'Step 1' },
  attributes: { id: 'attributes', title: 'Attributes', rule: 'Step 2' },
  inherentFocus: { id: 'inherent-focus', title: 'Inherent Focus', rule: 'Step 3' },
  hobby: { id: 'hobby', title: 'Hobby', rule: 'Step 4' },
  term: { id: 'term', title: 'Career terms', rule: 'Step 5' },
  retirement: { id: 'retirement', title: 'Retirement', rule: 'Step 6' },
  class: { id: 'class', title: 'Class', rule: 'Step 7' },
  foci: { id: 'foci', title: 'Foci and hit points', rule: 'Step 8' },
  gear: { id: 'gear', title: 'Gear', rule: 'Step 9' },
} satisfies Record<string, Chapter>;
