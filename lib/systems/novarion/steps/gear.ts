import { barred, rowById } from '@/lib/engine/pack';
import type { Steps } from '@/lib/engine/prompts';
import { amountOf, keepOnOffer } from '@/lib/engine/prompts/amounts';
import type { Option } from '@/lib/engine/prompts/pick';
import { costOf, shop, type Basket } from '@/lib/engine/prompts/shop';
import { byTotal, choose, figure, rollOn } from '@/lib/kit';
import { perRow } from '@/lib/memo';
import { CHAPTERS } from '../chapters';
import { USUAL_TECH_LEVEL } from '../house-rules';
import type { Row, Tables } from '../pack/schema';
import { TWO_D6 } from '../pack/schema/setting';
import { goodsById } from '../rules/catalogue';
import { kitOf } from '../rules/derived';
import { CASH, ITEM } from '../rules/holdings';
import { loadoutOf } from '../rules/loadout';
import { hasPerk } from '../rules/perks';
import { SAVINGS } from '../rules/record';
import { SKILL, type NovarionLife } from '../rules/traits';
import { credits, times } from '../rules/words';
import { buildIn } from './built-in';
import { record } from './numbers';
import { beyondTechLevel, kitPreview, waresFor } from './wares';
import { bearer } from '../story';

type Package = Row<'packages'>;

const PACKAGE = 'package.';

function packageInWords(tables: Tables, { items, credits: cash }: Package): string {
  const names = items.map(({ ware, name, count }) => times(name ?? goodsById(tables, ware).name, count));
  return [...names, credits(cash)].join(' · ');
}

const contentsOf = perRow((tables: Tables, { items }: Package) =>
  items.map(({ ware }) => goodsById(tables, ware)),
);

function packageOption(life: NovarionLife, row: Package): Option {
  const contents = contentsOf(life.tables, row);
  const suits = contents.some((goods) => 'skill' in goods && SKILL.has(life, goods.skill));
  return {
    id: `${PACKAGE}${row.id}`,
    label: row.name,
    group: 'Packages',
    closed:
      barred(row) ?? contents.map((goods) => barred(goods) ?? beyondTechLevel(life, goods)).find(Boolean),
    weight: suits ? 2 : 1,
  };
}

function basketOf({ items }: Package): Basket {
  const basket: Basket = {};
  for (const { ware, count } of items) basket[ware] = amountOf(basket, { id: ware }) + count;
  return basket;
}

function* rollCredits(life: NovarionLife): Steps {
  const multiplier = figure(life.tables, 'credits-multiplier');
  const total = yield* rollOn({
    step: 'credits',
    title: 'Starting credits',
    help: 'They come on top of anything that your careers paid.',
    dice: TWO_D6,
    graded: true,
    ...byTotal(2, 12, (total) => credits(total * multiplier)),
  });
  life.add('credits', total * multiplier);
  life.tell(`For the road, scraped together ${credits(total * multiplier)}.`);
}

/** Ruling 12: a package replaces the roll, and nothing else. */
function* creditsOrPackage(life: NovarionLife): Steps {
  const { packages } = life.tables;
  const packageAt = (id: string): Package => rowById(packages, id.slice(PACKAGE.length));
  const dice = `2d6 × ${figure(life.tables, 'credits-multiplier')} credits, to spend as you like.`;
  const id = yield* choose({
    step: 'outfit',
    title: 'Credits or a package?',
    help: `Either way you ${SAVINGS.of(life) ? `keep your savings of ${credits(SAVINGS.of(life))}, and ` : ''}can shop afterwards.`,
    tables: [packages],
    options: [
      { id: 'credits', label: 'Roll for credits', detail: dice, weight: 10 },
      ...packages.rows.map((row) => packageOption(life, row)),
    ],
    describe: ({ id }) => (id === 'credits' ? {} : { detail: packageInWords(life.tables, packageAt(id)) }),
    preview: (id) => (id === 'credits' ? [] : [kitPreview(life, basketOf(packageAt(id)))]),
  });
  if (id === 'credits') return yield* rollCredits(life);
  const row = packageAt(id);
  life.set('package', row.id);
  for (const { ware, count } of row.items) life.add(ITEM.valueId(ware), count);
  life.add('credits', row.credits);
  life.tell(`For the road, packed the kit of ${bearer(row.name)}.`);
}

function* goShopping(life: NovarionLife): Steps {
  const { tables } = life;
  const budget = SAVINGS.of(life);
  const loadout = loadoutOf(life);
  const { load, limit } = loadout;
  const wares = waresFor(life, loadout);
  if (!wares.some(({ closed, price }) => !closed && price <= budget)) return life.set('credits-left', budget);
  const basket = yield* shop({
    step: 'shop',
    title: 'Buy gear',
    help: 'You keep what you do not spend. You may carry more than your limit, but it will slow you.',
    tables: [tables.armour, tables.weapons, tables.gear],
    folded: [...new Set(wares.map(({ group = '' }) => group))],
    budget,
    currency: 'credit',
    wares,
    load: { carried: load.readied + load.stowed, capacity: limit.readied + limit.stowed },
    // In the order of the shelves, as on the sheet, since the order decides what is readied.
    preview: (basket) => [kitPreview(life, keepOnOffer(basket, wares))],
  });
  const bought = wares.filter((ware) => amountOf(basket, ware) > 0);
  for (const { id } of bought) {
    life.add(ITEM.valueId(id), amountOf(basket, { id }));
    if (goodsById(tables, id).techLevel > USUAL_TECH_LEVEL) life.credit(ITEM.valueId(id), 'max-tech-level');
  }
  life.set('credits-left', budget - costOf({ wares: bought }, basket));
}

/** Step 9. */
export function* equip(life: NovarionLife): Steps {
  life.begin(CHAPTERS.gear);
  yield* creditsOrPackage(life);
  yield* goShopping(life);
  if (hasPerk(life, 'machine')) yield* buildIn(life);
  record(life, kitOf(life));
  const cash = CASH.of(life);
  life.tell(
    `When the day came, shipped out ${cash > 0 ? `with ${credits(cash)} in hand` : 'without a credit to spare'}.`,
  );
}
