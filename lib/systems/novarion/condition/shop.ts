import { barred } from '@/lib/engine/pack';
import { basketIn, type Shop } from '@/lib/engine/play/fields';
import { PARTY, type Actor, type Move, type Plan } from '@/lib/engine/play/move';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { basketInWords, costOf, type Ware } from '@/lib/engine/prompts/shop';
import { CASH_TOTAL, cashOf, itemId, labelFor, thingsOf, withoutDice, type Holder } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import { USUAL_TECH_LEVEL } from '../house-rules';
import type { NovarionPack } from '../pack/schema';
import { NOVARION_GEAR } from '../rules/gear';
import { credits } from '../rules/words';
import { beyondTechLevel, shelvesOf } from '../steps/wares';

type Shelf = ReturnType<typeof shelvesOf>[number];

/** Only the automatic shopper minds the load. */
const NO_LIMIT = { carried: 0, capacity: 0 };

function waresOf(
  holder: Holder<NovarionPack>,
  terms: (shelf: Shelf) => Pick<Ware, 'price' | 'closed'>,
): Ware[] {
  const counts = new Map(thingsOf(NOVARION_GEAR, holder).map(({ id, count }) => [id, count]));
  return shelvesOf(holder.tables).map((shelf) => {
    const { id, label, detail, group, load, bundle } = shelf;
    return { id, label, detail, group, load, bundle, owned: counts.get(itemId(id)), ...terms(shelf) };
  });
}

/** What is got is stowed. The stash outlasts a change of the campaign's pack, so its things are labelled. */
function filling(title: string, { id: character }: Holder<NovarionPack>, shop: Shop, choices: Choices): Plan {
  const basket = basketIn(choices.basket);
  const cost = costOf(shop, basket);
  const changes = shop.wares.flatMap((ware) => {
    const thing = { ...ware, id: itemId(ware.id), name: ware.label, count: amountOf(basket, ware) };
    if (thing.count === 0) return [];
    return [
      { character, id: thing.id, amount: thing.count },
      ...(character === PARTY ? labelFor(thing, character) : []),
    ];
  });
  return withoutDice(title, {
    result: `${basketInWords(shop, basket)}${cost > 0 ? `, for ${credits(cost)}` : ''}`,
    changes: cost > 0 ? [...changes, { character, id: CASH_TOTAL, amount: -cost }] : changes,
  });
}

export function buy(hero: Actor<NovarionPack>): Move {
  const house = { 'max-tech-level': Number(hero.house?.['max-tech-level'] ?? USUAL_TECH_LEVEL) };
  const shop: Shop = {
    kind: 'shop',
    step: 'buy',
    title: 'the shop',
    budget: Math.max(0, cashOf(NOVARION_GEAR, hero)),
    currency: 'credit',
    load: NO_LIMIT,
    wares: waresOf(hero, ({ goods, price, unsold }) => ({
      price,
      closed: unsold ?? beyondTechLevel({ house }, goods),
    })),
  };
  return {
    id: 'buy',
    title: 'Shop',
    gear: true,
    help: 'What you buy is stowed until you ready it.',
    fields: [{ kind: 'basket', id: 'basket', label: 'Basket', shop }],
    plan: (choices) => filling('Bought', hero, shop, choices),
  };
}

/** Loot, and anything else from the lists that is not paid for at their prices. */
export function find(holder: Holder<NovarionPack>): Move {
  const shop: Shop = {
    kind: 'shop',
    step: 'find',
    title: 'the lists',
    budget: 0,
    currency: 'credit',
    wares: waresOf(holder, ({ goods }) => ({ price: 0, closed: barred(goods) })),
    load: NO_LIMIT,
    free: true,
  };
  return {
    id: 'find',
    title: 'Loot',
    gear: true,
    help: 'Anything from the shop’s lists that was found, won or handed over. It costs nothing.',
    fields: [{ kind: 'basket', id: 'basket', label: 'Basket', shop }],
    plan: (choices) =>
      filling(holder.id === PARTY ? 'Found (the party’s stash)' : 'Found', holder, shop, choices),
  };
}
