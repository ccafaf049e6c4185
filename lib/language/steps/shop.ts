import { barred } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { amountOf } from '@/lib/engine/prompts/amounts';
import { costOf, shop, type Ware } from '@/lib/engine/prompts/shop';
import { GAME_LIMITS } from '@/lib/limits';
import { lowered } from '@/lib/words';
import { numberIn, textIn } from '../formula';
import { idOf } from '../ids';
import { at, Mistake } from '../mistake';
import type { Row, Scope } from '../model';
import { anything, fieldsIn, name, needed, words } from '../parts';
import type { GameShop } from '../reading';
import { has, numberOf, valueOf, wholeOf } from '../values';
import {
  ASKING,
  headingIn,
  OFFERING,
  offeringIn,
  rowsOnSale,
  tablesOf,
  titledRows,
  type Verb,
} from './common';
import { giveRow, isOnce, setTrait } from './give';
import { exclusionsIn } from './together';

const fields = {
  shop: words.describe('Lets the player buy things, under this title.'),
  from: anything.describe(
    'The table, or a list of tables, whose rows have a "price" and perhaps a "weight".',
  ),
  'pay with': name.describe('The trait that holds the money.'),
  coin: name.describe('What one of the money is called. It goes by the name of the trait, unless given.'),
  ...OFFERING,
  about: words.describe('What each thing is, in which "it" is that thing.'),
  favour: anything.describe(
    'How much the automatic player likes each thing, where 1 is usual and 0 is never.',
  ),
  carry: anything.describe('The weight that the automatic player keeps within.'),
  tell: words.describe('A line of story, in which "it" is what was bought.'),
  ...ASKING,
};

export const shopVerb: Verb = {
  fields,
  read(part, reading) {
    const given = fieldsIn(fields, part, 'A shop');
    const heading = headingIn(given.shop, given, part, reading);
    const from = given.from
      ? rowsOnSale(given.from, reading)
      : titledRows(heading, part, reading, 'Say what the shop sells "from".');
    const offering = offeringIn(from, given, reading);
    const purse = needed(given['pay with'], part, 'Say which trait to "pay with".');
    const money = at(purse.path, () => reading.names.get(purse.value));
    if (money.kind !== 'trait' || money.holds !== 'number')
      throw new Mistake(`${purse.value} is not a trait with a number.`, purse.path);
    const [about, tell] = [given.about, given.tell].map((each) => each && textIn(each, reading));
    const [favour, carry] = [given.favour, given.carry].map((each) => each && numberIn(each, reading));

    function wareOf(run: Scope, row: Row): Ware {
      const price = Number(row.cell('price') ?? -1);
      const isSingle = row.trait?.holds === 'one' || (row.trait?.holds === 'list' && isOnce(row));
      if (!Number.isInteger(price) || price < 0)
        throw new Mistake(`${row.name} needs a "price": a whole number, 0 or more.`, row.path);
      return {
        id: row.id,
        label: row.name,
        price,
        load: Math.max(0, numberOf(row.cell('weight'), run)),
        group: row.words('group') ?? row.table?.name,
        detail: (about ? run.about(row, about) : row.gainInWords) || undefined,
        most: isSingle ? 1 : undefined,
        closed:
          barred(row) ?? (isSingle && has(row, run) ? 'You have this already.' : offering.closed(run, row)),
        weight: favour && Math.max(0, Math.min(1000, run.about(row, favour))),
      };
    }

    const currencies = given.coin ? `${given.coin.value}s` : lowered(money.name);
    const currency = given.coin?.value ?? currencies.replace(/([^s])s$/, '$1');
    if (!reading.shops.has(idOf(heading.name))) {
      const wares: GameShop['wares'] = (scope) => offering.rows(scope).map((row) => wareOf(scope, row));
      reading.shops.set(idOf(heading.name), { name: heading.name, coin: currency, coins: currencies, wares });
    }

    return {
      *run(run): Steps {
        const rows = offering.rows(run);
        const [budget, wares] = [numberOf(valueOf(money, run), run), rows.map((row) => wareOf(run, row))];
        if (!wares.some(({ closed, price }) => !closed && price <= budget)) return;
        // The automatic player goes through the wares once for each group.
        run.spend((wares.length * new Set(wares.map(({ group }) => group)).size) >> 3);
        for (const [place, { path }] of rows.entries())
          if (!wares[place]?.closed) run.host.watcher?.reach?.(path);
        const exclusions = exclusionsIn(
          run,
          rows.filter((_, place) => !wares[place]?.closed),
        );
        for (const [row, excludes] of exclusions) (wares[rows.indexOf(row)] as Ware).excludes = excludes;
        const load = { carried: 0, capacity: carry ? wholeOf(carry(run)) : GAME_LIMITS.number };
        const [title, help] = [heading.title(run), heading.help(run)];
        const basket = yield* shop({
          title,
          help,
          step: run.ask(heading.id, wares.length),
          tables: tablesOf(rows),
          budget,
          currency,
          currencies,
          wares,
          load,
        });
        setTrait(run, money, budget - costOf({ wares }, basket));
        const bought = rows.filter((row) => amountOf(basket, row) > 0);
        const line = bought.length > 0 && tell && run.about(bought, tell);
        if (line) run.tell(line);
        for (const row of bought) yield* giveRow(run, reading.gains, row, { amount: amountOf(basket, row) });
      },
    };
  },
};
