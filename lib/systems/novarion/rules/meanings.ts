import { figure } from '@/lib/kit';
import type { Effect, Tables } from '../pack/schema';

/** What a kind of benefit is good for in play. */
export interface Meaning {
  /** The type of the effect that gives it. */
  type: Effect['type'];
  /** The id in `values` that holds it, or what comes before the dot in those ids. */
  id: string;
  name: string;
  text: string;
}

/** Other Benefits. The figures are the pack's, which a GM may have changed. */
export function benefitMeanings(tables: Tables): Meaning[] {
  const month = `1d${figure(tables, 'share-gain-die')} − 1d${figure(tables, 'share-loss-die')}`;
  const limit = figure(tables, 'reputation-limit');
  return [
    {
      type: 'contact',
      id: 'contact',
      name: 'Contact',
      text: 'Someone you know in that field, who has useful information and perhaps a bed for you. Say who at any time, so long as they suit the field and the setting. If you gain the same field again, they may owe you a Favor instead.',
    },
    {
      type: 'far-trader-share',
      id: 'far-trader-share',
      name: 'Far Trader Share',
      text: `A stake in a Far Trading venture. Each month it pays (${month})% of its value, in your origin polity. A result below zero comes off its value.`,
    },
    {
      type: 'megacorp-share',
      id: 'megacorp-share',
      name: 'Megacorp Share',
      text: 'A stake in a megacorp of your origin polity. It admits you to shareholders’ meetings and, in theory, to wherever the Board may go. You can sell it for its value.',
    },
    {
      type: 'pension',
      id: 'pension',
      name: 'Pension',
      text: 'Paid every month, in the money of your origin polity.',
    },
    {
      type: 'reputation',
      id: 'reputation',
      name: 'Reputation',
      text: `How a faction sees the party, from −${limit} to +${limit}. Add it to that faction’s Reaction Rolls, and take it off the difficulty of skill checks that involve the faction.`,
    },
    {
      type: 'rumor',
      id: 'rumors',
      name: 'Rumor',
      text: 'Word of a treasure, a danger, a place or something else that matters, to suit the campaign. Parts may be false or beside the point, but its core is always true.',
    },
    {
      type: 'ship-weapon-license',
      id: 'ship-weapon-licenses',
      name: 'Ship Weapon License',
      text: 'Each lets the party’s starting ship mount one more weapon.',
    },
    {
      type: 'ship-share',
      id: 'ship-shares',
      name: 'Ship Share',
      text: `A part of the starting ship that is paid for. Each takes ${figure(tables, 'ship-share-percent')}% of the whole off the ship’s loan.`,
    },
    {
      type: 'trade-information',
      id: 'trade-information',
      name: 'Trade Table Information',
      text: 'Each tells you one thing from a Trade Table where you play: its Friction, its Trouble score, a Tag Modifier or a Trade Good.',
    },
  ];
}
