import { itemId, trackValue } from '@/lib/kit';
import { ammunition, LOOSE, ROUNDS_IN_BOX } from '../condition/ammunition';
import type { Source } from './items';

// Foundry reloads a weapon from the item that its `ammo.current` names. A `bundle` fills the magazine with one of the
// stack, and a `count` gives rounds one by one. Empties are thrown away, as they are in Muster.

const supply = (ammo: string, consumable: 'bundle' | 'count', value = 1, max = value) => ({
  ammo,
  consumable,
  value,
  max,
  emptyQuantity: 0,
  keepEmpty: false,
});

export type Uses = ReturnType<typeof supply>;

const SUPPLIES = new Map([
  [itemId('ammo-20-rounds'), supply('ammo', 'count', ROUNDS_IN_BOX)],
  [itemId('ammo-missile'), supply('missile', 'count')],
  [itemId('power-cell-type-a'), supply('typeAPower', 'bundle')],
  [itemId('power-cell-type-b'), supply('typeBPower', 'bundle')],
]);

/** Loose rounds are one opened box. */
export const usesOf = ({ id, count }: { id: string; count: number }): Uses | undefined =>
  id === LOOSE.id ? supply('ammo', 'count', count, Math.max(count, ROUNDS_IN_BOX)) : SUPPLIES.get(id);

export function shotsLeft(source: Source, weaponId: string): number | undefined {
  const magazine = ammunition.tracks?.(source).find(({ id }) => id === `magazine/${weaponId}`);
  return magazine && trackValue(magazine, source.play);
}
