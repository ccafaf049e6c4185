import type { Change } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { signed } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { callingById, classById, focusById, goodsById, skillById } from '../rules/catalogue';
import { credits, times } from '../rules/words';
import { COUNTED_BENEFITS, SHARES } from './holdings';

const TALLIES = new Map(Object.entries({ ...COUNTED_BENEFITS, age: 'Age', 'hit-points': 'Hit points' }));
const SHARE_NAMES = new Map(Object.entries(SHARES));

function listed(id: string, added: string, tables: Tables): string | undefined {
  if (id === 'injuries') return `Injury: ${added}`;
  if (id === 'possessions') return added;
  if (id === 'cyberware') return `Implant: ${rowById(tables.cyberware, added).name}`;
  if (id === 'techniques') return `Technique: ${rowById(tables.techniques, added).name}`;
  if (id === 'failed-entries' || id === 'expelled-from')
    return `${callingById(tables, added).name} is closed`;
}

function moved(id: string, from: number | undefined, to: number, tables: Tables): string | undefined {
  const [kind = '', trait = ''] = id.split('.');
  const gain = to - (from ?? 0);
  const arrow = from === undefined ? `${to}` : `${from} → ${to}`;
  if (kind === 'attribute') return `${trait.toUpperCase()} ${arrow}`;
  if (kind === 'modifier-bonus') return `${trait.toUpperCase()} modifier ${signed(gain)}`;
  if (kind === 'skill') return `${skillById(tables, trait).name}-${to}`;
  if (kind === 'focus') return `${focusById(tables, trait).name}, level ${to}`;
  if (kind === 'rank') return `Rank ${to} in ${callingById(tables, trait).name}`;
  if (kind === 'credits' && from === undefined) return 'No credits at first';
  if (kind === 'xp') return `XP ${arrow}`;
  if (gain === 0 || (kind === 'age' && from === undefined)) return undefined;
  if (kind === 'entry-penalty') return `Entry ${signed(-to)} from now on`;
  if (kind === 'credits') return `${gain < 0 ? '−' : '+'}${credits(Math.abs(gain))}`;
  if (kind === 'pension') return `Pension ${gain < 0 ? '−' : '+'}${credits(Math.abs(gain))} a month`;
  if (kind === 'item') return times(goodsById(tables, trait).name, gain);
  if (kind === 'contact') return `Contact: ${rowById(tables['contact-fields'], trait).name}`;
  if (kind === 'favor') return `Favor: ${rowById(tables['contact-fields'], trait).name}`;
  if (kind === 'reputation') return `Reputation with ${rowById(tables.factions, trait).name} ${signed(to)}`;
  if (SHARE_NAMES.has(kind)) return `${SHARE_NAMES.get(kind)} (${credits(to)})`;
  if (TALLIES.has(kind)) return `${TALLIES.get(kind)} ${arrow}`;
}

function removed(id: string, from: number, tables: Tables): string | undefined {
  const [kind, skill = ''] = id.split('.');
  if (kind === 'entry-penalty') return 'The Entry penalty ends';
  return kind === 'skill' ? `${skillById(tables, skill).name} untrained` : moved(id, from, 0, tables);
}

export function effect({ id, from, to }: Change, tables: Tables): string | undefined {
  if (id === 'commission') return 'Commissioned';
  if (id === 'armour' && typeof to === 'string') return `Wearing ${goodsById(tables, to).name}`;
  if (id === 'class' && to === 'adventurer') return 'Class: Adventurer';
  if ((id === 'class' || id === 'pairing') && typeof to === 'string')
    return `Class: ${classById(tables, to).name}`;
  if (to === undefined && typeof from === 'number') return removed(id, from, tables);
  if (typeof to === 'number') return moved(id, typeof from === 'number' ? from : undefined, to, tables);
  const added = typeof to === 'object' ? to.at(-1) : undefined;
  return added === undefined ? undefined : listed(id, added, tables);
}
