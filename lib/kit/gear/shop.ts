import type { Pack } from '@/lib/engine/pack';
import { basketIn, type Shop } from '@/lib/engine/play/fields';
import { CASH_TOTAL } from '@/lib/engine/play/gear';
import { PARTY, type Move } from '@/lib/engine/play/move';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { basketInWords, costOf, type Ware } from '@/lib/engine/prompts/shop';
import { withoutDice } from '../play';
import type { Holder } from './moves';
import { cashOf, itemId, labelFor, thingsOf, type GearRules } from './things';

/** Only the automatic shopper minds the load. */
const NO_LIMIT = { carried: 0, capacity: 0 };

/** The stash outlasts a change of the campaign's pack, so its things are labelled. */
function basketMove<P extends Pack>(
  rules: GearRules<P>,
  holder: Holder<P>,
  done: string,
  terms: Omit<Shop, 'kind' | 'load'>,
): Pick<Move, 'gear' | 'fields' | 'plan'> {
  const character = holder.id;
  const counts = new Map(thingsOf(rules, holder).map(({ id, count }) => [id, count]));
  const wares = terms.wares.map((ware) => ({ ...ware, owned: counts.get(itemId(ware.id)) }));
  const shop: Shop = { kind: 'shop', ...terms, wares, load: NO_LIMIT };
  return {
    gear: true,
    fields: [{ kind: 'basket', id: 'basket', label: 'Basket', shop }],
    plan(choices) {
      const basket = basketIn(choices.basket);
      const cost = costOf(shop, basket);
      const changes = wares.flatMap((ware) => {
        const thing = { ...ware, id: itemId(ware.id), name: ware.label, count: amountOf(basket, ware) };
        if (thing.count === 0) return [];
        return [
          { character, id: thing.id, amount: thing.count },
          ...(character === PARTY ? labelFor(thing, character) : []),
        ];
      });
      return withoutDice(done, {
        result: `${basketInWords(shop, basket)}${cost > 0 ? `, for ${rules.money?.show(cost)}` : ''}`,
        changes: cost > 0 ? [...changes, { character, id: CASH_TOTAL, amount: -cost }] : changes,
      });
    },
  };
}

/** The shop, in play. Each ware is a row of the holder's pack. */
export const buying = <P extends Pack>(
  rules: GearRules<P>,
  holder: Holder<P>,
  wares: readonly Ware[],
  currency: string,
  currencies?: string,
): Move => ({
  id: 'buy',
  title: 'Shop',
  ...basketMove(rules, holder, 'Bought', {
    step: 'buy',
    title: 'the shop',
    budget: Math.max(0, cashOf(rules, holder)),
    currency,
    currencies,
    wares,
  }),
});

/** Loot, and anything else from the lists that is not paid for at their prices. */
export const finding = <P extends Pack>(
  rules: GearRules<P>,
  holder: Holder<P>,
  wares: readonly Ware[],
): Move => ({
  id: 'find',
  title: 'Loot',
  help: 'Anything from the shop’s lists that was found, won or handed over. It costs nothing.',
  ...basketMove(rules, holder, holder.id === PARTY ? 'Found (the party’s stash)' : 'Found', {
    step: 'find',
    title: 'the lists',
    budget: 0,
    currency: 'credit',
    wares,
    free: true,
  }),
});
