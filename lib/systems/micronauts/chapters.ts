import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  species: { id: 'species', title: 'Species', rule: 'Rule 3.11' },
  dice: { id: 'dice', title: 'Dice Batches', rule: 'Rule 3.6' },
  roles: { id: 'calling-and-fate', title: 'Calling and Fate', rule: 'Rule 3.12' },
  signature: { id: 'signature', title: 'Weapon and Armour', rule: 'Rule 3.9' },
  // The heading of this passage is lost, and its number with it.
  background: { id: 'background', title: 'Background', rule: 'Chapter 3' },
} satisfies Record<string, Chapter>;
