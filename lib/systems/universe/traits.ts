import { idsUnder, listIn, numberIn, type Life } from '@/lib/engine/life';
import { rowById } from '@/lib/engine/pack';
import { counted } from '@/lib/words';
import type { House } from './house-rules';
import type { CharacteristicId, PotentialId, Row, Tables, UniversePack } from './pack/schema';

export type UniverseLife = Life<UniversePack, House>;

export const POTENTIAL_NAMES: Record<PotentialId, string> = {
  physique: 'Physique',
  coordination: 'Coordination',
  intellect: 'Intellect',
  social: 'Social background',
};

export const figure = (tables: Tables, id: Row<'figures'>['id']): number => rowById(tables.figures, id).value;

const potentialValue = idsUnder('potential');
export const characteristicValue = idsUnder('characteristic');

export const potential = (life: UniverseLife, id: PotentialId): number =>
  numberIn(life.values, potentialValue(id));

export const characteristic = (life: UniverseLife, id: CharacteristicId): number =>
  numberIn(life.values, characteristicValue(id));

/** The fields in force, General among them. One that was taken twice is there twice. */
export const fieldsOf = (life: UniverseLife, taken = listIn(life.values, 'fields')): Row<'fields'>[] => [
  ...taken.map((id) => rowById(life.tables.fields, id)),
  ...life.tables.fields.rows.filter(({ universal }) => universal),
];

/** "Applied Science twice", "Business". */
export const fieldNames = (tables: Tables, ids: readonly string[]): string[] =>
  [...new Set(ids)].map((id) => {
    const times = ids.filter((other) => other === id).length;
    const { name } = rowById(tables.fields, id);
    return times === 1 ? name : `${name} ${times === 2 ? 'twice' : `${times} times`}`;
  });

/** The name of a level by its id in the values: `skill.pilot`, `environ.fl-ju`, `gravity.nw`, `urban`. */
export function levelName(tables: Tables, valueId: string): string {
  const [kind = '', id = kind] = valueId.split('.');
  if (kind === 'environ') return rowById(tables.environs, id).name;
  if (kind === 'gravity') return `${rowById(tables.gravities, id).name} gravity`;
  return (kind === 'subskill' ? rowById(tables.subskills, id) : rowById(tables.skills, id)).name;
}

export const skillNames = (tables: Tables, ids: readonly string[]): string =>
  ids.map((id) => rowById(tables.skills, id).name).join(', ');

export const MILS_IN_A_TRAN = 1000;

/** "300 Mils", "12.5 Trans". */
export const money = (mils: number): string =>
  mils < MILS_IN_A_TRAN ? counted(mils, 'Mil') : counted(mils / MILS_IN_A_TRAN, 'Tran');

/** "½", "3", "−2". */
export const numeral = (value: number): string => (value === 0.5 ? '½' : String(value).replace('-', '−'));
