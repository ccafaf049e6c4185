import { named } from '@/lib/kit';
import type { Attribute, Tables, Weapon } from './schema';

type Price = [cost: number, load: number, techLevel: number];

const ranged = (
  name: string,
  damage: string,
  [normal, long]: [number, number],
  magazine: number,
  [cost, load, techLevel]: Price,
  ...traits: Weapon['traits']
): Weapon => ({
  ...named(name),
  kind: 'ranged',
  skill: 'shoot',
  attributes: ['dex'],
  damage,
  range: { normal, long },
  ...(magazine > 0 && { magazine }),
  cost,
  load,
  techLevel,
  traits,
});

const melee = (
  name: string,
  damage: string,
  shock: [number, number] | undefined,
  attributes: Attribute[],
  [cost, load, techLevel]: Price,
  ...traits: Weapon['traits']
): Weapon => ({
  ...named(name),
  kind: 'melee',
  skill: 'stab',
  attributes,
  damage,
  ...(shock && { shock: { points: shock[0], armourClass: shock[1] } }),
  cost,
  load,
  techLevel,
  traits,
});

export const weapons: Tables['weapons'] = {
  title: 'Weapons',
  source: 'published',
  rows: [
    ranged('Primitive Bow', '1d6', [50, 75], 1, [15, 2, 1]),
    ranged('Advanced Bow', '1d6', [100, 150], 1, [50, 2, 3]),
    ranged('Conversion Bow', '1d8', [150, 300], 1, [500, 2, 4]),
    ranged('Grenade', '2d6', [10, 30], 0, [25, 1, 3]),
    ranged('Crude Pistol', '1d6', [5, 15], 1, [20, 1, 2], 'slow-reload'),
    ranged('Musket', '1d12', [25, 50], 1, [30, 2, 2], 'slow-reload'),
    ranged('Revolver', '1d8', [30, 100], 6, [50, 1, 2]),
    ranged('Rifle', '1d10+2', [200, 400], 6, [75, 2, 2]),
    ranged('Shotgun', '3d4', [10, 30], 2, [50, 2, 2]),
    ranged('Semi-Auto Pistol', '1d6+1', [30, 100], 12, [75, 1, 3]),
    ranged('Submachine Gun', '1d8', [30, 100], 20, [200, 1, 3], 'burst'),
    ranged('Combat Rifle', '1d12', [100, 300], 30, [300, 2, 3], 'burst'),
    ranged('Combat Shotgun', '3d4', [10, 30], 12, [300, 2, 3], 'burst'),
    ranged('Sniper Rifle', '2d8', [1000, 2000], 1, [400, 2, 3]),
    ranged('Void Carbine', '2d6', [100, 300], 10, [400, 2, 4]),
    ranged('Mag Pistol', '2d6+2', [100, 300], 6, [400, 1, 4]),
    ranged('Mag Rifle', '2d8+2', [300, 600], 10, [500, 2, 4]),
    ranged('Spike Thrower', '3d8', [20, 40], 15, [600, 2, 4], 'burst'),
    ranged('Laser Pistol', '1d6', [100, 300], 10, [200, 1, 4], 'energy'),
    ranged('Laser Rifle', '1d10', [300, 500], 20, [300, 2, 4], 'burst', 'energy'),
    ranged('Thermal Pistol', '2d6', [25, 50], 5, [300, 1, 4], 'energy'),
    ranged('Plasma Projector', '2d8', [50, 100], 6, [400, 2, 4], 'energy'),
    ranged('Shear Rifle', '2d8', [100, 300], 10, [600, 2, 5], 'burst', 'energy'),
    {
      ...ranged('Thunder Gun', '2d10', [100, 300], 6, [1000, 2, 5], 'energy'),
      note: '+1d10 on a natural 16 or more',
    },
    ranged('Distortion Cannon', '2d12', [100, 300], 6, [1250, 2, 5], 'energy'),
    melee('Small primitive weapon', '1d4', [1, 15], ['str', 'dex'], [0, 1, 0]),
    melee('Medium primitive weapon', '1d6+1', [2, 13], ['str', 'dex'], [20, 1, 0]),
    melee('Large primitive weapon', '1d8+1', [2, 15], ['str'], [30, 2, 0]),
    melee('Small advanced weapon', '1d6', [1, 15], ['str', 'dex'], [40, 1, 4]),
    melee('Medium advanced weapon', '1d8+1', [2, 13], ['str', 'dex'], [60, 1, 4]),
    melee('Large advanced weapon', '1d10+1', [2, 15], ['str'], [80, 2, 4]),
    melee('Stun baton', '1d8', [1, 15], ['str', 'dex'], [50, 1, 4], 'non-lethal'),
    melee('Suit ripper', '1d6', undefined, ['str', 'dex'], [75, 1, 4]),
    {
      ...named('Unarmed'),
      kind: 'unarmed',
      skill: 'punch',
      attributes: ['str', 'dex'],
      damage: '1d2',
      load: 0,
      techLevel: 0,
      traits: [],
    },
  ],
};
