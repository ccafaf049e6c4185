import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  polity: { id: 'polity', title: 'Origin Polity', rule: 'Step 1', era: 'Early years' },
  attributes: { id: 'attributes', title: 'Attributes', rule: 'Step 2', era: 'Early years' },
  inherentFocus: { id: 'inherent-focus', title: 'Inherent Focus', rule: 'Step 3', era: 'Early years' },
  hobby: { id: 'hobby', title: 'Hobby', rule: 'Step 4', era: 'Early years' },
  term: { id: 'term', title: 'Career terms', rule: 'Step 5' },
  retirement: { id: 'retirement', title: 'Retirement', rule: 'Step 6' },
  class: { id: 'class', title: 'Class', rule: 'Step 7', era: 'Setting out' },
  foci: { id: 'foci', title: 'Foci and hit points', rule: 'Step 8', era: 'Setting out' },
  gear: { id: 'gear', title: 'Gear', rule: 'Step 9', era: 'Setting out' },
} satisfies Record<string, Chapter>;
