import { listIn, numberIn } from '@/lib/engine/life';
import type { Amounts } from '@/lib/engine/prompts/amounts';
import {
  cashOf,
  clamp,
  itemId,
  keptId,
  rowIdOf,
  sum,
  tally,
  thingsOf,
  type GearRules,
  type Thing,
} from '@/lib/kit';
import type { Values } from '@/lib/ledger/file';
import { memo } from '@/lib/memo';
import type { Goods, NovarionPack, Tables } from '../pack/schema';
import { nameOfGoods } from './attacks';
import { allGoods } from './catalogue';
import { CASH, ITEM, POSSESSIONS } from './holdings';
import { bundleOf, isArmour, loadoutValues, loadoutWith, type Loadout } from './loadout';
import { traderShares } from './shares';
import type { Subject } from './traits';
import { credits } from './words';

const goodsByTotal = memo((tables: Tables) => new Map(allGoods(tables).map((row) => [itemId(row.id), row])));

/** The row that a thing is, if this pack has it. */
export const goodsOf = (tables: Tables, { id }: { id: string }): Goods | undefined =>
  goodsByTotal(tables).get(id);

export const NOVARION_GEAR: GearRules<NovarionPack> = {
  money: {
    name: 'Cash',
    unit: 'credits',
    show: credits,
    // Returns are counted from what each share has paid, so that every one that stands is in cash, and only once.
    start: (values, play) =>
      numberIn(values, CASH.id) + sum(traderShares(values, play).map(({ paid }) => paid)),
  },
  starting: (values, tables) => ({
    ...Object.fromEntries(ITEM.held({ values, tables }).map(([{ id }, count]) => [itemId(id), count])),
    ...tally(listIn(values, POSSESSIONS.id).map(keptId)),
  }),
  row({ values = {}, tables }, id) {
    const goods = goodsOf(tables, { id: itemId(id) });
    if (!goods) return undefined;
    // Supplies in a VI's frame are used up like any others.
    const fixed = bundleOf(goods) > 1 ? 0 : numberIn(values, `built-in.${id}`);
    return { name: nameOfGoods({ values, tables }, goods), load: goods.load, bundle: bundleOf(goods), fixed };
  },
  others: { 'loose-rounds': { name: 'Loose rounds' } },
  weighs: true,
};

/** The total that is 1 more or less when play has readied or stowed a thing. */
export const readyTotal = (id: string): string => `ready/${id}`;

export const readiedAtFirst = (values: Values, id: string): number =>
  Number(listIn(values, 'readied').includes(rowIdOf(id) ?? ''));

export interface CarriedThing extends Thing {
  goods?: Goods;
  /** How many are in a VI's frame, where they weigh nothing. */
  builtIn: number;
}

/** A character's gear as play has left it. As a `Subject`, it has the present figures in its `values`. */
export interface Gear extends Subject {
  things: CarriedThing[];
  cash: number;
  loadout: Loadout;
}

function carried({ values, tables }: Subject, play: Amounts): CarriedThing[] {
  return thingsOf(NOVARION_GEAR, { values, tables, play }).map((thing) => {
    const { id, count } = thing;
    const goods = goodsOf(tables, thing);
    const builtIn = goods ? Math.min(count, numberIn(values, `built-in.${goods.id}`)) : 0;
    const ready = count > builtIn ? clamp(readiedAtFirst(values, id) + (play[readyTotal(id)] ?? 0), 0, 1) : 0;
    const readied = count > builtIn && thing.load !== undefined ? ready > 0 : undefined;
    return { ...thing, goods, builtIn, readied, stowed: count - builtIn - ready };
  });
}

export function gearOf({ values, tables, play = {} }: Subject & { play?: Amounts }): Gear {
  const subject = { values, tables };
  const things = carried(subject, play);
  const cash = cashOf(NOVARION_GEAR, { ...subject, play });
  const readied = things.filter((thing) => thing.readied);
  const held = readied.flatMap(({ goods }) => goods ?? []);
  const loadout = loadoutWith(subject, held.filter(isArmour), () => ({
    // In the order in which creation readied them.
    readied: [...new Set([...listIn(values, 'readied'), ...held.map(({ id }) => id)])].filter((id) =>
      held.some((goods) => goods.id === id),
    ),
    load: {
      readied: sum(readied.map(({ load = 0 }) => load)),
      stowed: sum(things.map(({ stowed = 0, load = 0, bundle = 1 }) => Math.ceil(stowed / bundle) * load)),
    },
  }));
  if (Object.keys(play).length === 0) return { ...subject, things, cash, loadout };
  const present = Object.entries({
    ...values,
    ...Object.fromEntries(ITEM.held(subject).map(([{ id }]) => [ITEM.valueId(id), undefined])),
    ...Object.fromEntries(
      things.flatMap(({ goods, count }) => (goods ? [[ITEM.valueId(goods.id), count]] : [])),
    ),
    ...loadoutValues(loadout),
    [CASH.id]: cash,
  }).filter(([, value]) => value !== undefined);
  return { values: Object.fromEntries(present) as Values, tables, things, cash, loadout };
}
