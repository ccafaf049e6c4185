import { rowById } from '@/lib/engine/pack';
import { memo } from '@/lib/memo';
import type { Calling, Career, CharacterClass, Focus, Goods, Row, Tables } from '../pack/schema';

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

/** For ids that the pack's schema, or a prompt's validator, has already checked. */
function finder<Found extends { id: string }>(
  rows: (tables: Tables) => readonly Found[],
): (tables: Tables, id: string) => Found {
  const index = memo((tables: Tables) => new Map(rows(tables).map((row) => [row.id, row])));
  return (tables, id) => {
    const row = index(tables).get(id);
    if (!row) throw new Error(`The pack has no row "${id}"`);
    return row;
  };
}

export const focusById = finder(allFoci);
export const classById = finder(allClasses);
export const callingById = finder(allCallings);
export const goodsById = finder(allGoods);
export const skillById = finder((tables) => tables.skills.rows);

export const figure = (tables: Tables, id: Row<'figures'>['id']): number => rowById(tables.figures, id).value;

export const isCareer = (calling: Calling): calling is Career => 'promotion' in calling;
