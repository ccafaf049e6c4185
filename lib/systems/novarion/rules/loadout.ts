import { numberIn } from '@/lib/engine/life';
import { figure, sum } from '@/lib/kit';
import type { Value } from '@/lib/ledger/file';
import type { Armour, Goods } from '../pack/schema';
import { ITEM } from './holdings';
import { hasPerk, perksOf } from './perks';
import { modifierOf, scoreOf, type Subject } from './traits';

export interface Stack {
  goods: Goods;
  count: number;
}

export interface Loadout {
  armour?: Armour;
  shield?: Armour;
  armourClass: number;
  /** One of each of these is worn or to hand. The rest is stowed. */
  readied: string[];
  load: { readied: number; stowed: number };
  limit: { readied: number; stowed: number };
  metres: number;
}

export const stacksOf = (subject: Subject): Stack[] =>
  ITEM.held(subject).map(([goods, count]) => ({ goods, count }));

export const isArmour = (goods: Goods): goods is Armour => 'armourClass' in goods;

export const bundleOf = (goods: Goods): number => ('bundle' in goods && goods.bundle) || 1;

const loadOf = (goods: Goods, count: number): number => Math.ceil(count / bundleOf(goods)) * goods.load;

/** At equal armour class, what holds against modern weapons, and then what is lighter. */
const strongest = (armours: Armour[]): Armour | undefined =>
  armours.toSorted(
    (a, b) =>
      b.armourClass - a.armourClass ||
      Number(a.kind === 'primitive') - Number(b.kind === 'primitive') ||
      a.load - b.load,
  )[0];

function protection(subject: Subject, owned: Armour[]): Pick<Loadout, 'armour' | 'shield' | 'armourClass'> {
  const { tables } = subject;
  const innate = Math.max(
    figure(tables, 'base-armour-class'),
    ...perksOf(subject, 'armour-class').map(({ base }) => base),
  );
  const wearable = hasPerk(subject, 'vehicle') ? [] : owned;
  const armour = strongest(wearable.filter(({ shield, armourClass }) => !shield && armourClass > innate));
  const shield = strongest(wearable.filter(({ shield }) => shield));
  const base = armour?.armourClass ?? innate;
  const behindShield = (best: number): number => (base < best ? best : base + figure(tables, 'shield-bonus'));
  const armourClass = (shield ? behindShield(shield.armourClass) : base) + modifierOf(subject, 'dex');
  return { armour, shield, armourClass };
}

/** What is worn comes first, then each weapon that fits, then whatever the pack has no room for. */
function stow(stacks: Stack[], worn: Goods[], limit: Loadout['limit']): Pick<Loadout, 'readied' | 'load'> {
  const readied: string[] = [];
  const load = { readied: 0, stowed: sum(stacks.map(({ goods, count }) => loadOf(goods, count))) };
  const relief = ({ goods, count }: Stack): number => loadOf(goods, count) - loadOf(goods, count - 1);
  const fits = ({ goods }: Stack): boolean =>
    !readied.includes(goods.id) && load.readied + goods.load <= limit.readied;
  function ready(stack: Stack): void {
    readied.push(stack.goods.id);
    load.readied += stack.goods.load;
    load.stowed -= relief(stack);
  }
  for (const stack of stacks) if (worn.includes(stack.goods)) ready(stack);
  for (const stack of stacks) if ('damage' in stack.goods && fits(stack)) ready(stack);
  for (const stack of stacks) {
    if (load.stowed > limit.stowed && !isArmour(stack.goods) && relief(stack) > 0 && fits(stack))
      ready(stack);
  }
  return { readied, load };
}

/** With the best of this armour worn. `place` says what is readied, and the load. */
export function loadoutWith(
  subject: Subject,
  armours: Armour[],
  place: (worn: Goods[], limit: Loadout['limit']) => Pick<Loadout, 'readied' | 'load'>,
): Loadout {
  const { armour, shield, armourClass } = protection(subject, armours);
  const strength = scoreOf(subject, 'str') + (armour?.carryBonus ?? 0);
  const limit = { readied: Math.floor(strength / 2), stowed: strength };
  const { readied, load } = place(
    [armour, shield].filter((worn) => !!worn),
    limit,
  );
  const pace = subject.tables.movement.rows.find(
    (row) => load.readied <= limit.readied + row.readied && load.stowed <= limit.stowed + row.stowed,
  );
  return { armour, shield, armourClass, readied, load, limit, metres: pace?.metres ?? 0 };
}

/** As creation packs it. `gearOf` gives the loadout in play. */
export function loadoutOf(subject: Subject): Loadout {
  const carried = stacksOf(subject)
    .map(({ goods, count }) => ({ goods, count: count - numberIn(subject.values, `built-in.${goods.id}`) }))
    .filter(({ count }) => count > 0);
  const armours = carried.map(({ goods }) => goods).filter(isArmour);
  return loadoutWith(subject, armours, (worn, limit) => stow(carried, worn, limit));
}

/** By their ids in `values`. */
export const loadoutValues = ({
  armour,
  shield,
  armourClass,
  readied,
  load,
  limit,
  metres,
}: Loadout): Record<string, Value | undefined> => ({
  armour: armour?.id,
  shield: shield?.id,
  'armour-class': armourClass,
  readied,
  'load.readied': load.readied,
  'load-limit.readied': limit.readied,
  'load.stowed': load.stowed,
  'load-limit.stowed': limit.stowed,
  movement: metres,
});
