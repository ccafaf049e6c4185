import { figuresOf } from '@/lib/packs/fields';

export const figures = figuresOf(
  {
    'home-gravity': ['Level in the home gravity', 1],
    'gravity-step': ['Levels lost for each step from the home gravity', 2],
    'lowest-environ': ['Lowest environ level', -6],
    'standing-per-social': ['Standing for each point of social background', 2],
    'starting-age': ['Age on entering a profession', 20],
    'aging-from': ['Age from which aging is rolled', 28],
    'waiver-mental-power': ['Mental power for the waiver', 5],
    'navigator-points': ['A navigator’s points in navigation, and in pilot', 2],
    'highest-subskill': ['Highest sub-skill level', 9],
    'influence-cost': ['Price of family influence, in Mils', 20_000],
    'influence-penalty': ['Taken off the Employment roll for family influence', 3],
  },
  'The two for family influence are from WAROW.',
);
