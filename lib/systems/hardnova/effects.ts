import type { Change } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import type { Tables } from './pack/schema';
import { gimmickName, skillName } from './traits';

export function effect({ id, from, to }: Change, tables: Tables): string | undefined {
  const [kind, trait = ''] = id.split('.');
  if (kind === 'skill') return `${skillName(tables, trait)} ${from ?? 0} → ${to ?? 0}`;
  if (kind === 'ability') {
    return `${rowById(tables.abilities, trait).name} ${from === undefined ? '' : `${from} → `}${to}`;
  }
  const added = typeof to === 'object' ? to.at(-1) : undefined;
  if (added === undefined) return undefined;
  if (id === 'gimmicks') return `Gimmick: ${gimmickName(tables, added)}`;
  if (id === 'mechanical-gimmicks') return 'A mechanical enhancement';
  if (id === 'contacts') return `Contact: ${rowById(tables.assets, added).name}`;
  if (id === 'possessions') return `Possession: ${rowById(tables.assets, added).name}`;
}
