import type { Row, Tables } from './schema';

export const heritage: Tables['heritage'] = {
  title: 'Character Heritage',
  source: 'published',
  rows: [
    { from: 1, to: 1, name: 'Poor', multiplier: 0.5 },
    { from: 2, to: 3, name: 'Below Average', multiplier: 1 },
    { from: 4, to: 6, name: 'Average', multiplier: 2 },
    { from: 7, to: 9, name: 'Above Average', multiplier: 3 },
    { from: 10, to: 10, name: 'Exceptional', multiplier: 4 },
  ],
};

export const studyPoints: Tables['study-points'] = {
  title: 'Study points',
  source: 'published',
  rows: [
    { to: 4, points: 6 },
    { from: 4.5, to: 6.5, points: 5 },
    { from: 7, to: 9.5, points: 4 },
    { from: 10, to: 11.5, points: 3 },
    { from: 12, points: 2 },
  ],
};

const standing = (id: string, name: string, wealthUnit: number, pointModifier: number): Row<'standings'> => ({
  id,
  name,
  wealthUnit,
  pointModifier,
});

const influential = true;

export const standings: Tables['standings'] = {
  title: 'Social Standing',
  source: 'published',
  rows: [
    { ...standing('orphan', 'Unfostered orphan', 1, 3), to: -1 },
    { ...standing('minority', 'Oppressed minority', 10, 0), from: 0, to: 0 },
    { ...standing('poor-colonist', 'Poor colonist family', 10, 1), from: 1, to: 2 },
    { ...standing('hard-times', 'Family fallen on hard times', 100, 1), from: 3, to: 3 },
    { ...standing('communal', 'Communal colony', 10, 2), from: 4, to: 4 },
    { ...standing('lower-middle', 'Lower middle class family', 100, 0), from: 5, to: 7 },
    { ...standing('skilled-tech', 'Skilled tech family', 1000, 1), from: 8, to: 10 },
    { ...standing('establishment', 'Local establishment', 1000, -1), from: 11, to: 13 },
    { ...standing('trading', 'Independent trading family', 10_000, 2), from: 14, to: 15 },
    {
      ...standing('corporation', 'Family runs planetary corporation', 10_000, -1),
      from: 16,
      to: 17,
      influential,
    },
    { ...standing('planet', 'Family dominates planet', 100_000, -2), from: 18, to: 18, influential },
    {
      ...standing('star-system', 'Family dominates star system', 100_000, -2),
      from: 19,
      to: 19,
      influential,
    },
    {
      ...standing('federation', 'Family influences entire Federation', 200_000, -3),
      from: 20,
      to: 20,
      influential,
    },
    { ...standing('dilettante', 'Wealthy dilettante', 200_000, -4), from: 21, influential },
  ],
};

export const initialPoints: Tables['initial-points'] = {
  title: 'Initial skill points',
  source: 'published',
  rows: [
    { to: 0, points: 1 },
    { from: 1, to: 3, points: 2 },
    { from: 4, to: 6, points: 3 },
    { from: 7, to: 9, points: 4 },
    { from: 10, points: 5 },
  ],
};
