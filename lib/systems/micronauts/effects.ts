import type { Change } from '@/lib/engine/life';
import type { Tables } from './pack/schema';
import { traitName } from './traits';

/** A deal's own row names the dice that it places, so only the traits that it adds up are worth telling. */
export function effect({ id, to }: Change, tables: Tables): string | undefined {
  const [kind, trait = ''] = id.split('.');
  if (kind === 'trait' && String(to).includes('+')) return `${traitName(tables, trait)} ${String(to)}`;
}
