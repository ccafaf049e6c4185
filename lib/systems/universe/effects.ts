import type { Change } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { counted } from '@/lib/words';
import { potentialIds, type Tables } from './pack/schema';
import { levelName, money, numeral, POTENTIAL_NAMES } from './traits';

const COUNTS = new Map([
  ['study-points', 'study point'],
  ['initial-points', 'initial skill point'],
  ['skill-points', 'skill point'],
]);

function numberEffect(id: string, from: number | undefined, to: number, tables: Tables): string | undefined {
  const [kind = '', trait = ''] = id.split('.');
  const move = `${from === undefined ? '' : `${numeral(from)} → `}${numeral(to)}`;
  const noun = COUNTS.get(id);
  if (noun) return counted(to, noun);
  if (kind === 'potential') return `${POTENTIAL_NAMES[potentialIds.parse(trait)]} ${move}`;
  if (kind === 'characteristic') return `${rowById(tables.characteristics, trait).name} ${move}`;
  if (kind === 'skill' || kind === 'subskill') return `${levelName(tables, id)} ${from ?? 0} → ${to}`;
  // The first levels of the 33 environs and four gravities are told by the habitat.
  if (['environ', 'gravity', 'urban'].includes(kind) && from !== undefined)
    return `${levelName(tables, id)} ${move}`;
  if (id === 'wealth') return `Wealth ${from === undefined ? '' : `${money(from)} → `}${money(to)}`;
  if (id === 'declared-years') return `${counted(to, 'year')} declared`;
  if (id === 'years') return `Years worked ${move}`;
  if (id === 'age') return `Age ${move}`;
  if (id === 'pension') return `Pension of ${money(to)} a year`;
}

function wordEffect(id: string, to: string, tables: Tables): string | undefined {
  if (id === 'habitat') return to === 'deep-space' ? 'Deep space' : to;
  if (id === 'home-environ') return rowById(tables.environs, to).name;
  if (id === 'home-gravity') return levelName(tables, `gravity.${to}`);
  if (id === 'standing') return rowById(tables.standings, to).name;
  if (id === 'benefit-level') return `Level ${to}`;
  if (id === 'rank' || id === 'status') return to;
}

export function effect({ id, from, to }: Change, tables: Tables): string | undefined {
  if (typeof to === 'number')
    return numberEffect(id, typeof from === 'number' ? from : undefined, to, tables);
  // A number that a GM sets to 0 leaves the sheet.
  if (to === undefined && typeof from === 'number') return numberEffect(id, from, 0, tables);
  if (typeof to === 'string') return wordEffect(id, to, tables);
  if (id === 'possessions' && typeof to === 'object') {
    return to.slice(typeof from === 'object' ? from.length : 0).join(', ') || undefined;
  }
}
