import { rowById } from '@/lib/engine/pack';
import { namesOf } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { Tables } from './pack/schema';

export const MILS_IN_A_TRAN = 1000;

/** "300 Mils", "12.5 Trans". */
export const money = (mils: number): string =>
  mils < MILS_IN_A_TRAN ? counted(mils, 'Mil') : counted(mils / MILS_IN_A_TRAN, 'Tran');

/** "½", "3", "−2". */
export const numeral = (value: number): string => (value === 0.5 ? '½' : String(value).replace('-', '−'));

/** "Applied Science twice", "Business". */
export const fieldNames = (tables: Tables, ids: readonly string[]): string[] =>
  [...new Set(ids)].map((id) => {
    const times = ids.filter((other) => other === id).length;
    const { name } = rowById(tables.fields, id);
    return times === 1 ? name : `${name} ${times === 2 ? 'twice' : `${times} times`}`;
  });

export const skillNames = (tables: Tables, ids: readonly string[]): string =>
  namesOf(ids.map((id) => rowById(tables.skills, id)));
