import type { Chapter } from '@/lib/engine/life';

export const CHAPTERS = {
  species: { id: 'species', title: 'Species', rule: 'Rule 3.11', era: 'Nature' },
  dice: { id: 'dice', title: 'Dice Batches', rule: 'Rule 3.6', era: 'Nature' },
  roles: { id: 'calling-and-fate', title: 'Calling and Fate', rule: 'Rule 3.12', era: 'Destiny' },
  signature: { id: 'signature', title: 'Weapon and Armour', rule: 'Rule 3.9', era: 'Destiny' },
  // The heading of this passage is lost, and its number with it.
  background: { id: 'background', title: 'Background', rule: 'Chapter 3' },
} satisfies Record<string, Chapter>;
