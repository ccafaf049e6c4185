import { numberIn, type Change } from '@/lib/engine/life';
import type { Adjustable, Trend } from '@/lib/engine/system';
import { clamp, figure, Traits, type Score, type Trait } from '@/lib/kit';
import { signed } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { allGoods } from './catalogue';
import type { NovarionLife, Subject } from './traits';
import { credits, signedCredits, times } from './words';

// What a character owns, is owed and has suffered.

export const MOST = 999;
const CREDITS = { min: 0, max: 1e9 };

export const holdingTraits = new Traits<Tables>();

export const CASH = holdingTraits.score({
  id: 'credits-left',
  name: 'Cash',
  show: credits,
  effect: false,
  gm: CREDITS,
});

export const PENSION = holdingTraits.score({
  id: 'pension',
  name: 'Pension',
  none: 0,
  effect: ({ gain }) => `Pension ${signedCredits(gain)} a month`,
  gm: CREDITS,
});

/** Ruling 14. */
export const mostShipShares = (tables: Tables): number =>
  Math.ceil(100 / figure(tables, 'ship-share-percent'));

export const shipPercent = (tables: Tables, shares: number): number =>
  Math.min(100, shares * figure(tables, 'ship-share-percent'));

const count = (
  id: string,
  one: string,
  name: string,
  most: (tables: Tables) => number = () => MOST,
): Score<Tables> =>
  holdingTraits.score({
    id,
    name,
    none: 0,
    effect: ({ gain }) => `${signed(gain)} ${Math.abs(gain) === 1 ? one : name}`,
    gm: ({ tables }) => ({ min: 0, max: most(tables) }),
  });

export const SHIP_SHARES = count('ship-shares', 'Ship Share', 'Ship Shares', mostShipShares);
export const WEAPON_LICENSES = count('ship-weapon-licenses', 'Ship Weapon License', 'Ship Weapon Licenses');
export const TRADE_INFORMATION = count(
  'trade-information',
  'Trade Table Information',
  'Trade Table Information',
);
export const RUMORS = count('rumors', 'Rumor', 'Rumors');

/** Shares of one kind. Each is a numbered value of its own, since each gains and loses by itself. */
export class Shares implements Trait<Tables> {
  constructor(
    readonly id: string,
    readonly name: string,
  ) {}

  held({
    values,
  }: Pick<Subject, 'values'>): { id: string; number: string; label: string; principal: number }[] {
    const prefix = `${this.id}.`;
    return Object.keys(values)
      .filter((id) => id.startsWith(prefix))
      .map((id) => {
        const number = id.slice(prefix.length);
        return { id, number, label: `${this.name} #${number}`, principal: numberIn(values, id) };
      });
  }

  /** Returns the new share's id. */
  add(life: NovarionLife, principal: number): string {
    const id = `${this.id}.${this.held(life).length + 1}`;
    life.set(id, principal);
    return id;
  }

  effect({ from = 0, to }: Change): string | undefined {
    return to === from ? undefined : `${this.name} (${credits(Number(to))})`;
  }

  readonly trend = (): Trend => 'gain';

  adjustable(subject: Subject): Adjustable[] {
    return this.held(subject).map(({ id, label }) => ({ id, label, ...CREDITS }));
  }
}

export const TRADER_SHARES = holdingTraits.add(new Shares('far-trader-share', 'Far Trader Share'));
export const MEGACORP_SHARES = holdingTraits.add(new Shares('megacorp-share', 'Megacorp Share'));

/** Ruling 14. */
export const heldReputation = (tables: Tables, total: number): number =>
  clamp(total, 0 - figure(tables, 'reputation-limit'), figure(tables, 'reputation-limit'));

export const REPUTATION = holdingTraits.scores({
  id: 'reputation',
  table: 'factions',
  none: 0,
  order: 'gained',
  show: signed,
  effect: ({ name, to, gain }) => `Reputation with ${name} ${gain < 0 ? 'falls' : 'rises'} to ${signed(to)}`,
  gm({ tables }, { name }) {
    const limit = figure(tables, 'reputation-limit');
    return { label: `Reputation with ${name}`, min: -limit, max: limit };
  },
});

export const CONTACT = holdingTraits.scores({
  id: 'contact',
  table: 'contact-fields',
  order: 'gained',
  effect: ({ name }) => `Contact: ${name}`,
});
export const FAVOR = holdingTraits.scores({
  id: 'favor',
  table: 'contact-fields',
  effect: ({ name }) => `Favor: ${name}`,
});

export const ITEM = holdingTraits.scores({
  id: 'item',
  rows: allGoods,
  order: 'gained',
  effect: ({ name, gain }) => times(name, gain),
});

export const POSSESSIONS = holdingTraits.list({ id: 'possessions', effect: ({ name }) => name });
export const INJURIES = holdingTraits.list({
  id: 'injuries',
  effect: ({ name }) => `Injury: ${name}`,
  harms: () => true,
});

export const CYBERWARE = holdingTraits.list({
  id: 'cyberware',
  table: 'cyberware',
  effect: ({ name }) => `Implant: ${name}`,
});
