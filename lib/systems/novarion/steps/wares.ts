import type { Figure } from '@/lib/engine/figures';
import { numberIn } from '@/lib/engine/life';
import { barred } from '@/lib/engine/pack';
import type { Basket, Ware } from '@/lib/engine/prompts/shop';
import { factsOf, joined } from '@/lib/kit';
import { memo } from '@/lib/memo';
import type { House } from '../house-rules';
import type { Goods, Tables } from '../pack/schema';
import { attacksOf } from '../rules/attacks';
import { allGoods } from '../rules/catalogue';
import { ITEM } from '../rules/holdings';
import { bundleOf, isArmour, loadoutOf, type Loadout } from '../rules/loadout';
import { hasPerk } from '../rules/perks';
import { modifierOf, SKILL, type NovarionLife, type Subject } from '../rules/traits';
import { attackInWords } from '../sheet/combat';

function groupOf(goods: Goods): string {
  if (isArmour(goods)) return goods.shield ? 'Shields' : 'Armour';
  if ('damage' in goods) return goods.kind === 'ranged' ? 'Ranged weapons' : 'Melee weapons';
  return goods.group;
}

function traitsOf(goods: Goods): (string | false | undefined)[] {
  if (isArmour(goods)) {
    return [`AC ${goods.armourClass}`, goods.kind === 'primitive' ? 'no help against guns' : goods.kind];
  }
  if (!('damage' in goods)) return [!!goods.bundle && `packed ${goods.bundle} to a bundle`];
  const { damage, shock, range, magazine, traits, note } = goods;
  return [
    damage,
    shock && `Shock ${shock.points}/AC ${shock.armourClass}`,
    range && `${range.normal}/${range.long} m`,
    !!magazine && `magazine ${magazine}`,
    ...traits.map((trait) => trait.replace('slow-', 'slow ')),
    note,
  ];
}

/** What is the same for every shopper. */
export const shelvesOf = memo((tables: Tables) =>
  allGoods(tables)
    .filter(({ id }) => id !== 'unarmed')
    .map((goods) => ({
      goods,
      id: goods.id,
      label: goods.name,
      detail: joined(...traitsOf(goods), `TL ${goods.techLevel}`),
      group: groupOf(goods),
      price: goods.cost ?? 0,
      load: goods.load,
      bundle: bundleOf(goods),
      unsold:
        barred(goods) ??
        (goods.cost === undefined ? `${goods.name} cannot be bought at any price.` : undefined),
    })),
);

export function beyondTechLevel(
  { house }: { house: Pick<House, 'max-tech-level'> },
  { name, techLevel }: Goods,
): string | undefined {
  const most = house['max-tech-level'];
  return techLevel > most
    ? `${name} is TL ${techLevel}, and nothing above TL ${most} is on sale.`
    : undefined;
}

/** The automatic shopper wants armour that stops bullets, then a weapon that it can use, then supplies. */
function appeal(life: NovarionLife, goods: Goods, owned: readonly Goods[], toBeat: number): number {
  if (owned.includes(goods)) return 0;
  if (isArmour(goods)) {
    const modern = goods.kind !== 'primitive' || life.house['max-tech-level'] < 3;
    return modern && !goods.shield && goods.armourClass > toBeat ? 400 : 0;
  }
  if (!('damage' in goods)) return goods.bundle ? 10 : 1;
  if (owned.some((other) => 'damage' in other && other.kind === goods.kind)) return 0;
  return !SKILL.has(life, goods.skill) ? 5 : 100;
}

export function waresFor(life: NovarionLife, { armourClass }: Loadout): Ware[] {
  const counts = new Map(ITEM.held(life));
  const owned = [...counts.keys()];
  const toBeat = hasPerk(life, 'vehicle') ? Infinity : armourClass - modifierOf(life, 'dex');
  return shelvesOf(life.tables).map(({ goods, id, label, detail, group, price, load, bundle, unsold }) => {
    const closed = unsold ?? beyondTechLevel(life, goods);
    return {
      id,
      label,
      detail,
      group,
      price,
      load,
      bundle,
      owned: counts.get(goods) ?? 0,
      closed,
      weight: appeal(life, goods, owned, toBeat),
    };
  });
}

/** The character's defence, load and attacks with these things added. */
export function kitPreview({ values, tables }: Subject, basket: Basket): Figure {
  const added = Object.entries(basket).map(([id, count]) => [
    `item.${id}`,
    numberIn(values, `item.${id}`) + count,
  ]);
  const subject = { tables, values: { ...values, ...Object.fromEntries(added) } };
  const { armourClass, load, limit, metres } = loadoutOf(subject);
  const readied = `${load.readied} of ${limit.readied}`;
  const stowed = `${load.stowed} of ${limit.stowed}`;
  const slowed = metres < (tables.movement.rows[0]?.metres ?? 0);
  const pace = metres === 0 ? 'too much to move' : `slowed to ${metres} m`;
  const numbers = {
    'Armour class': `${armourClass}`,
    Readied: readied,
    Stowed: stowed,
    Movement: `${metres} m`,
  };
  const attacks = attacksOf(subject).map((attack) => ({ label: attack.name, value: attackInWords(attack) }));
  return {
    ...factsOf('With this kit', numbers, attacks),
    gist: { text: `Load: ${readied} readied, ${stowed} stowed${slowed ? `, ${pace}` : ''}`, warns: slowed },
  };
}
