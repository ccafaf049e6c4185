import { rowById } from '@/lib/engine/pack';
import { perRow } from '@/lib/memo';
import { counted, oneOf, signed } from '@/lib/words';
import type { Attribute, Effect, Tables } from '../pack/schema';
import { goodsById, skillById } from './catalogue';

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

export const times = (label: string, count: number): string => (count > 1 ? `${label} ×${count}` : label);

export const skillsInWords = perRow((tables: Tables, choice: readonly string[]): string =>
  oneOf(choice.map((id) => GROUPS.get(id) ?? skillById(tables, id).name)),
);

export const attributesInWords = (ids: readonly Attribute[]): string =>
  GROUPS.get(ids.toSorted().join()) ?? oneOf(ids.map(short));

export function effectInWords(tables: Tables, effect: Effect): string {
  switch (effect.type) {
    case 'skill':
      return skillsInWords(tables, effect.skills);
    case 'attribute':
      return `${signed(effect.amount)} ${attributesInWords(effect.attributes)}`;
    case 'modifier':
      return `+1 ${attributesInWords(effect.attributes)} modifier`;
    case 'cash':
      return `${effect.amount < 0 ? 'Lose ' : ''}${credits(Math.abs(effect.amount))}`;
    case 'item':
      return times(goodsById(tables, effect.ware).name, effect.count);
    case 'possession':
    case 'injury':
      return effect.name;
    case 'cyberware':
      return rowById(tables.cyberware, effect.implant).name;
    case 'years':
      return `${counted(effect.amount, 'year')} lost`;
    case 'contact':
      return `Contact (${rowById(tables['contact-fields'], effect.field).name})`;
    case 'far-trader-share':
      return `Far Trader Share (${credits(effect.principal)})`;
    case 'megacorp-share':
      return `Megacorp Share (${credits(effect.principal)})`;
    case 'pension':
      return `Pension (${credits(effect.amount)} a month)`;
    case 'reputation': {
      const faction = effect.faction ? rowById(tables.factions, effect.faction).name : 'your polity';
      return `${signed(effect.amount)} Reputation (${faction})`;
    }
    case 'rumor':
      return 'Rumor';
    case 'ship-weapon-license':
      return 'Ship Weapon License';
    case 'ship-share':
      return 'Ship Share';
    case 'trade-information':
      return 'Trade Table Information';
  }
}
