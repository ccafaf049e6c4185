import { rowById } from '@/lib/engine/pack';
import { perRow } from '@/lib/memo';
import { counted, oneOf, signed } from '@/lib/words';
import type { Attribute, Tables } from '../pack/schema';

const GROUPS = new Map([
  ['any-skill', 'Any skill'],
  ['any-combat', 'Any combat skill'],
  ['any-non-combat', 'Any non-combat skill'],
  ['any-psychic', 'Any psychic skill'],
  ['con,dex,str', 'any physical attribute'],
  ['cha,int,wis', 'any mental attribute'],
  ['cha,con,dex,int,str,wis', 'any attribute'],
]);

export const short = (id: Attribute): string => id.toUpperCase();

export const credits = (amount: number): string => counted(amount, 'credit');

export const signedCredits = (gain: number): string => `${gain < 0 ? '−' : '+'}${credits(Math.abs(gain))}`;

export { times } from '@/lib/kit';

export const skillsInWords = perRow((tables: Tables, choice: readonly string[]): string =>
  oneOf(choice.map((id) => GROUPS.get(id) ?? rowById(tables.skills, id).name)),
);

/** "+2 CHA", "+1 to any physical attribute". */
export function scoreChange(amount: number, ids: readonly Attribute[]): string {
  const group = GROUPS.get(ids.toSorted().join());
  return `${signed(amount)} ${group ? `to ${group}` : oneOf(ids.map(short))}`;
}

export const attributesInWords = (ids: readonly Attribute[]): string =>
  GROUPS.get(ids.toSorted().join()) ?? oneOf(ids.map(short));
