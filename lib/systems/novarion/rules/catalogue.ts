import { finder } from '@/lib/kit';
import { memo } from '@/lib/memo';
import type { Calling, Career, CharacterClass, Focus, Goods, Tables } from '../pack/schema';

export const allFoci = memo((tables: Tables): Focus[] => [...tables.foci.rows, ...tables.species.rows]);

export const allClasses = memo((tables: Tables): CharacterClass[] => [
  ...tables.classes.rows,
  ...tables['sunblade-classes'].rows,
  ...tables['sector-classes'].rows,
]);

export const allCallings = memo((tables: Tables): Calling[] => [
  ...tables.schools.rows,
  ...tables.careers.rows,
]);

export const allGoods = memo((tables: Tables): Goods[] => [
  ...tables.armour.rows,
  ...tables.weapons.rows,
  ...tables.gear.rows,
]);

export const focusById = finder(allFoci);
export const classById = finder(allClasses);
export const callingById = finder(allCallings);
export const goodsById = finder(allGoods);

export const isCareer = (calling: Calling): calling is Career => 'promotion' in calling;
