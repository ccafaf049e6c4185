import { listIn, numberIn } from '@/lib/engine/life';
import type { Pack } from '@/lib/engine/pack';
import { itemId, tally, type GearRules } from '@/lib/kit';
import { suggestion } from '@/lib/packs/workbook';
import { lowered, quoted } from '@/lib/words';
import { idOf } from '../ids';
import { scoreInWords } from '../kit-traits';
import { at, Mistake } from '../mistake';
import type { GameTrait, Row } from '../model';
import { itemsIn, name, read, type Part } from '../parts';
import type { GameShop, Reading } from '../reading';

export interface GameGear {
  money?: GameTrait;
  lists: GameTrait[];
  shop?: GameShop;
}

function traitIn(part: Part, holds: 'number' | 'list', { names }: Reading): GameTrait {
  const trait = at(part.path, () => names.get(read(name, part)));
  if (trait.kind === 'trait' && trait.holds === holds) return trait;
  const kind = holds === 'list' ? '"list of"' : 'a number of its own';
  throw new Mistake(`${part.value} is not a trait with ${kind}.`, part.path);
}

export function readGear(
  given: { money?: Part; gear?: Part; shop?: Part<string> },
  reading: Reading,
): GameGear {
  const money = given.money && traitIn(given.money, 'number', reading);
  const lists = [...new Set(given.gear && itemsIn(given.gear).map((part) => traitIn(part, 'list', reading)))];
  if (!given.shop) return { money, lists };
  const { value: title, path } = given.shop;
  const shop = reading.shops.get(idOf(title));
  const titles = [...reading.shops.values()].map(({ name }) => name);
  if (!shop) throw new Mistake(`No shop has the title ${quoted(title)}.${suggestion(title, titles)}`, path);
  if (!money || lists.length === 0) throw new Mistake('A shop in play needs "money" and "gear" too.', path);
  return { money, lists, shop };
}

/** A thing that two lists could hold is in the first. */
export const listFor = ({ lists }: GameGear, id: string | undefined): GameTrait | undefined =>
  id === undefined ? undefined : lists.find(({ byId }) => byId.has(id));

export function weightOf(row: Row): number {
  const weight = Number(row.cell('weight'));
  return weight > 0 ? weight : 0;
}

/** `gearFor` gives the gear of a holder's own tables. */
export function gearRules(
  own: GameGear,
  gearFor: (tables: Pack['tables']) => GameGear = () => own,
): GearRules {
  const { money, lists, shop } = own;
  return {
    money: money && {
      name: money.name,
      unit: shop?.coins ?? lowered(money.name),
      show: (amount) => scoreInWords(money, amount),
      start: (values) => numberIn(values, money.id),
    },
    starting: (values) => tally(lists.flatMap(({ id }) => listIn(values, id).map(itemId))),
    row({ tables }, id) {
      const row = listFor(gearFor(tables), id)?.byId.get(id);
      return row && { name: row.name, load: weightOf(row) };
    },
    weighs: lists.some(({ rows }) => rows.some(weightOf)),
  };
}
