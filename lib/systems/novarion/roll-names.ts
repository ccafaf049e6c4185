import { ATTRIBUTE_NAMES } from './pack/schema/parts';

const NAMES: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(ATTRIBUTE_NAMES).map(([id, name]) => [`attribute/${id}`, `Attributes: ${name}`]),
  ),
  'final-growth': 'Final Growth',
  'hit-points': 'Hit points',
  credits: 'Starting credits',
};

const IN_A_TERM: Record<string, string> = {
  entry: 'Entry, try',
  learning: 'Learning',
  growth: 'Growth',
  commission: 'Commission',
  promotion: 'Promotion',
  benefit: 'Benefit',
  mishap: 'Avoid a Mishap',
  'mishap-table': 'Mishap',
  years: 'Years',
};

export function rollName(step: string): string {
  if (step.startsWith('level/')) return `Level ${step.split('/')[1]}: Hit points`;
  const [, term, roll = '', number] = step.split('/');
  return NAMES[step] ?? `Term ${term}: ${IN_A_TERM[roll]}${number ? ` ${number}` : ''}`;
}
