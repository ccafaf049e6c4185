import { figuresOf } from '@/lib/packs/fields';

export const figures = figuresOf({
  'ability-points': ['Points to divide among abilities', 12],
  'training-points': ['Points of Focused Training', 25],
  'unlisted-skill-cost': ['Cost of a level outside the background', 2],
  'highest-skill': ['Highest skill level', 8],
  'gimmick-ability-points': ['Worth of a gimmick in ability points', 1],
  'gimmick-skill-points': ['Worth of a gimmick in skill points', 3],
});
