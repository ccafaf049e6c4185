import { barred } from '@/lib/engine/pack';
import type { Actor, Move } from '@/lib/engine/play/move';
import type { Ware } from '@/lib/engine/prompts/shop';
import { buying, finding, type Holder } from '@/lib/kit';
import { USUAL_TECH_LEVEL } from '../house-rules';
import type { NovarionPack } from '../pack/schema';
import { NOVARION_GEAR } from '../rules/gear';
import { beyondTechLevel, shelvesOf } from '../steps/wares';

type Shelf = ReturnType<typeof shelvesOf>[number];

const waresOf = (
  { tables }: Holder<NovarionPack>,
  terms: (shelf: Shelf) => Pick<Ware, 'price' | 'closed'>,
): Ware[] =>
  shelvesOf(tables).map((shelf) => {
    const { id, label, detail, group, load, bundle } = shelf;
    return { id, label, detail, group, load, bundle, ...terms(shelf) };
  });

export function buy(hero: Actor<NovarionPack>): Move {
  const house = { 'max-tech-level': Number(hero.house?.['max-tech-level'] ?? USUAL_TECH_LEVEL) };
  const wares = waresOf(hero, ({ goods, price, unsold }) => ({
    price,
    closed: unsold ?? beyondTechLevel({ house }, goods),
  }));
  return {
    ...buying(NOVARION_GEAR, hero, wares, 'credit'),
    help: 'What you buy is stowed until you ready it.',
  };
}

export const find = (holder: Holder<NovarionPack>): Move =>
  finding(
    NOVARION_GEAR,
    holder,
    waresOf(holder, ({ goods }) => ({ price: 0, closed: barred(goods) })),
  );
