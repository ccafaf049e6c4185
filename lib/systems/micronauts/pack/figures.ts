import { figuresOf } from '@/lib/packs/fields';

export const figures = figuresOf({
  'most-allies-and-enemies': ['Most Allies and Enemies advised, in all', 5],
});
