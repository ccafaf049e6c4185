import type { Row, Tables } from './schema';
import { ids } from './shorthand';

const LAND = [
  { id: 'pk', name: 'Peaks', features: 'vo cr bn lv wd ft' },
  { id: 'mn', name: 'Mountains', features: 'vo cr bn lv wd ft ju' },
  { id: 'hl', name: 'Hills', features: 'vo cr bn lv wd ft ju ma ic' },
  { id: 'fl', name: 'Flats', features: 'cr bn lv wd ft ju ma ic' },
];

const WATER = [
  { id: 'in', name: 'Inland waterways' },
  { id: 'sf', name: 'Sea surface' },
  { id: 'sb', name: 'Sea submerged' },
];

const FEATURES = [
  { id: 'vo', name: 'Volcanic', adjective: 'Volcanic' },
  { id: 'cr', name: 'Craters', adjective: 'Cratered' },
  { id: 'bn', name: 'Barren', adjective: 'Barren' },
  { id: 'lv', name: 'Light vegetation', adjective: 'Lightly vegetated' },
  { id: 'wd', name: 'Woods', adjective: 'Wooded' },
  { id: 'ft', name: 'Forest', adjective: 'Forested' },
  { id: 'ju', name: 'Jungle', adjective: 'Jungle' },
  { id: 'ma', name: 'Marsh', adjective: 'Marshy' },
  { id: 'ic', name: 'Ice', adjective: 'Icy' },
];

export const contours: Tables['contours'] = {
  title: 'Environ contours',
  source: 'published',
  rows: [...LAND, ...WATER].map(({ id, name }) => ({ id, name })),
};

export const features: Tables['features'] = {
  title: 'Environ features',
  source: 'published',
  rows: FEATURES.map(({ id, name }) => ({ id, name })),
};

const landEnvirons = LAND.flatMap((contour): Row<'environs'>[] =>
  FEATURES.filter(({ id }) => ids(contour.features).includes(id)).map((feature) => ({
    id: `${contour.id}-${feature.id}`,
    name: `${feature.adjective} ${contour.name.toLowerCase()}`,
    contour: contour.id,
    feature: feature.id,
  })),
);

export const environs: Tables['environs'] = {
  title: 'Environs',
  source: 'published',
  // The water boxes hang below the marshy flats.
  rows: [...landEnvirons, ...WATER.map((water) => ({ ...water, contour: water.id, feature: 'ma' }))],
};

export const gravities: Tables['gravities'] = {
  title: 'Gravity types',
  source: 'published',
  rows: [
    { id: 'nw', name: 'Near weightless', range: '0.0 to 0.4 G' },
    { id: 'lt', name: 'Light', range: '0.7 to 1.0 G' },
    { id: 'hy', name: 'Heavy', range: '1.3 to 1.7 G' },
    { id: 'ex', name: 'Extreme', range: '2.0 to 2.5 G' },
  ],
};

export const temperatures: Tables['temperatures'] = {
  title: 'Temperatures',
  source: 'published',
  rows: [
    { id: 'cd', name: 'Cold', range: '−50 to 0 °F' },
    { id: 'nl', name: 'Normal', range: '25 to 100 °F' },
    { id: 'ho', name: 'Hot', range: '125 to 175 °F' },
  ],
};

export const deepSpace: Tables['deep-space'] = {
  title: 'Deep-space origin',
  source: 'published',
  rows: [
    {
      maxPhysique: 1,
      minCoordination: 3,
      gravity: 'nw',
      temperature: 'nl',
      urban: 4,
      environLevel: -4,
      gravityLevels: [
        { gravity: 'nw', level: 3 },
        { gravity: 'lt', level: 0 },
        { gravity: 'hy', level: -2 },
        { gravity: 'ex', level: -5 },
      ],
      skills: ['agriculture', 'eva', 'asteroid-mining'],
    },
  ],
};
