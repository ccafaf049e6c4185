import type { Tables } from './pack/schema';

const NAMES: Record<string, string> = {
  'habitat/column': 'Habitat: column',
  'habitat/row': 'Habitat: row',
  standing: 'Social standing',
  wealth: 'Wealth',
  'initial-points': 'Initial skill points',
  employment: 'Employment',
  aging: 'Aging',
  'skill-points': 'Skill points',
  benefits: 'Benefits',
};

export function rollName(step: string, tables: Tables): string {
  const [kind, which] = step.split('/');
  if (kind === 'potential') return `Potentials: roll ${which}`;
  const characteristic = tables.characteristics.rows.find(({ id }) => id === which);
  return NAMES[step] ?? `Characteristics: ${characteristic?.name ?? 'one from older rules'}`;
}
