import { rowById } from '@/lib/engine/pack';
import { perRow } from '@/lib/memo';
import { counted, oneOf } from '@/lib/words';
import type { Attribute, Tables } from '../pack/schema';

const GROUPS = new Map([
  ['any-skill', 'Any Skill'],
  ['any-combat', 'Any Combat'],
  ['any-non-combat', 'Any non-combat skill'],
  ['any-psychic', 'Any psychic skill'],
  ['con,dex,str', 'Physical'],
  ['cha,int,wis', 'Mental'],
  ['cha,con,dex,int,str,wis', 'Any Attribute'],
]);

export const short = (id: Attribute): string => id.toUpperCase();

export const credits = (amount: number): string => counted(amount, 'credit');

export const signedCredits = (gain: number): string => `${gain < 0 ? '−' : '+'}${credits(Math.abs(gain))}`;

export const times = (label: string, count: number): string => (count > 1 ? `${label} ×${count}` : label);

export const skillsInWords = perRow((tables: Tables, choice: readonly string[]): string =>
  oneOf(choice.map((id) => GROUPS.get(id) ?? rowById(tables.skills, id).name)),
);

export const attributesInWords = (ids: readonly Attribute[]): string =>
  GROUPS.get(ids.toSorted().join()) ?? oneOf(ids.map(short));
