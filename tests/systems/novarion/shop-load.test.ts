import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { previewOf } from '@/lib/engine/prompts';
import { paying } from './bench';
import { play, scores, STOP } from './play';

const RICH = { ...paying({ type: 'cash', amount: 10_000_000 }), house: { 'max-tech-level': 5 } };
const CELL = 'power-cell-type-a';

const shopAfter = (script) => play({ ...script, shop: STOP }, RICH).next;
const gistOf = (shop, basket) => previewOf(shop, basket)[0].gist;

test('a cell that fills a bundle already begun adds no load', () => {
  // The package has eight, and they bundle by three.
  const shop = shopAfter({ ...scores({ str: 18 }), outfit: 'package.gunslinger' });
  const load = (basket) =>
    [...gistOf(shop, basket).text.matchAll(/(\d+) of/g)].reduce((sum, [, part]) => sum + Number(part), 0);
  expect([1, 2, 4, 5].map((count) => load({ [CELL]: count }) - load({}))).toEqual([0, 1, 1, 2]);
});

test('the shop knows what is owned', () => {
  const { wares } = shopAfter({ outfit: 'package.gunslinger' });
  const owned = Object.fromEntries(wares.map(({ id, owned }) => [id, owned]));
  expect(owned).toMatchObject({ [CELL]: 8, 'laser-pistol': 1, rifle: 0 });
});

test.each([
  [{ metatool: 11 }, 10, 'Load: 1 of 5 readied, 10 of 10 stowed', false],
  [{ metatool: 12 }, 10, 'Load: 1 of 5 readied, 11 of 10 stowed, slowed to 7 m', true],
  [{ metatool: 20 }, 10, 'Load: 1 of 5 readied, 19 of 10 stowed, too much to move', true],
  [{ 'storm-armor': 1 }, 10, 'Load: 2 of 7 readied, 0 of 14 stowed', false],
])('%j with STR %i reads "%s"', (basket, str, text, warns) => {
  expect(gistOf(shopAfter(scores({ str })), basket)).toEqual({ text, warns });
});

test('whatever is bought, in whatever order, the load is the one that the sheet then shows', () => {
  const random = seedrandom('baskets');
  const below = (limit) => Math.floor(random() * limit);
  for (let round = 0; round < 60; round++) {
    const outfit = ['credits', 'package.gunslinger', 'package.soldier'][round % 3];
    const script = { ...scores({ str: 3 + below(16) }), outfit };
    const shop = shopAfter(script);
    const open = shop.wares.filter(({ closed }) => !closed);
    const basket = Object.fromEntries(
      Array.from({ length: 8 }, () => [open[below(open.length)].id, below(4)]),
    );
    const items = play({ ...script, shop: basket }, RICH).sheet.sections.flatMap(({ items }) => items);
    const shown = (label) => items.find((item) => item.label === label).value;
    expect(gistOf(shop, basket).text).toContain(`${shown('Readied')} readied, ${shown('Stowed')} stowed`);
  }
});
