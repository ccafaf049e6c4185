import { named } from '@/lib/kit';
import type { Armour, Tables } from './schema';

type Line = [
  name: string,
  kind: Armour['kind'],
  armourClass: number,
  cost: number,
  load: number,
  techLevel: number,
];

const armourOf = (
  [name, kind, armourClass, cost, load, techLevel]: Line,
  more: Partial<Armour> = {},
): Armour => ({ ...named(name), kind, shield: false, armourClass, cost, load, techLevel, ...more });

export const armour: Tables['armour'] = {
  title: 'Armour',
  source: 'published',
  rows: [
    armourOf(['Shield', 'primitive', 13, 10, 2, 0], { shield: true }),
    armourOf(['Leather, hides, quilted', 'primitive', 13, 10, 1, 0], { id: 'hides' }),
    armourOf(['Cuirass, brigandine, half-plate', 'primitive', 15, 50, 1, 1], { id: 'cuirass' }),
    armourOf(['Full plate, layered mail', 'primitive', 17, 100, 2, 1], { id: 'full-plate' }),
    armourOf(['Warpaint', 'street', 12, 300, 0, 4]),
    armourOf(['Armored Undersuit', 'street', 13, 600, 0, 4]),
    armourOf(['Secure Clothing', 'street', 13, 300, 1, 4]),
    armourOf(['Armored Vacc Suit', 'street', 13, 400, 2, 4]),
    armourOf(['Deflector Array', 'street', 18, 30000, 0, 5]),
    armourOf(['Force Pavis', 'combat', 15, 10000, 1, 5], { shield: true }),
    armourOf(['Security Armor', 'combat', 14, 700, 1, 4]),
    armourOf(['Woven Body Armor', 'combat', 15, 400, 2, 3]),
    armourOf(['Combat Field Uniform', 'combat', 16, 1000, 1, 4]),
    armourOf(['Icarus Harness', 'combat', 16, 8000, 1, 4]),
    armourOf(['Vestimentum', 'powered', 18, 15000, 0, 5]),
    armourOf(['Assault Suit', 'powered', 18, 10000, 2, 4]),
    armourOf(['Storm Armor', 'powered', 19, 20000, 2, 5], { carryBonus: 4 }),
    armourOf(['Field Emitter Panoply', 'powered', 20, 40000, 1, 5], { carryBonus: 4 }),
  ],
};
