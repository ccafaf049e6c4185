import type { Change } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { allOf } from '@/lib/words';
import type { Tables } from './pack/schema';
import { traitName, traitNames } from './traits';

/** A deal's own row names the dice that it places, so only the traits that it adds up are worth telling. */
export function effect({ id, to }: Change, tables: Tables): string | undefined {
  if (id === 'species')
    return `Racial dice for ${allOf(traitNames(tables, rowById(tables.species, String(to)).racial))}`;
  const [kind, trait = ''] = id.split('.');
  if (kind === 'trait' && String(to).includes('+')) return `${traitName(tables, trait)} ${String(to)}`;
}
