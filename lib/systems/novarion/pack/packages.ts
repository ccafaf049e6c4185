import { named } from '@/lib/kit';
import type { Row, Tables } from './schema';

/** A ware's id, with a count or with the package's own name for it. */
type Line = string | [ware: string, countOrName: number | string];

const kit = (name: string, credits: number, ...lines: Line[]): Row<'packages'> => ({
  ...named(name),
  credits,
  items: lines.map((line) => {
    const [ware, more] = typeof line === 'string' ? [line, 1] : line;
    return typeof more === 'number' ? { ware, count: more } : { ware, count: 1, name: more };
  }),
});

const KNIFE: Line = ['small-primitive-weapon', 'Knife'];
const MONOKNIFE: Line = ['small-advanced-weapon', 'Monoblade knife'];
const BACKPACK = 'backpack-tl-0';
const cells = (count: number): Line => ['power-cell-type-a', count];

export const packages: Tables['packages'] = {
  title: 'Equipment packages',
  source: 'published',
  rows: [
    kit(
      'Barbarian',
      500,
      ['medium-primitive-weapon', 'Spear'],
      KNIFE,
      ['hides', 'Hide armour'],
      'shield',
      BACKPACK,
      ['rations-1-day', 7],
      'rope-20-meters-tl-0',
    ),
    kit(
      'Blade',
      50,
      ['medium-advanced-weapon', 'Monoblade sword'],
      ['small-advanced-weapon', 'Thermal knife'],
      'woven-body-armor',
      'secure-clothing',
      BACKPACK,
      'compad',
      'lazarus-patch',
    ),
    kit(
      'Thief',
      25,
      'laser-pistol',
      MONOKNIFE,
      'armored-undersuit',
      'climbing-harness',
      'low-light-goggles',
      cells(2),
      BACKPACK,
      'compad',
      'metatool',
    ),
    kit(
      'Hacker',
      100,
      'laser-pistol',
      'secure-clothing',
      'toolkit-postech',
      ['spare-parts', 3],
      cells(2),
      'dataslab',
      'metatool',
      ['line-shunt', 2],
    ),
    kit('Gunslinger', 100, 'laser-pistol', MONOKNIFE, 'armored-undersuit', cells(8), BACKPACK, 'compad'),
    kit('Soldier', 100, 'combat-rifle', KNIFE, 'woven-body-armor', ['ammo-20-rounds', 4], BACKPACK, 'compad'),
    kit(
      'Scout',
      25,
      'laser-rifle',
      KNIFE,
      'armored-vacc-suit',
      'survey-scanner',
      'survival-kit',
      'binoculars-tl-3',
      cells(8),
      BACKPACK,
      'compad',
    ),
    kit(
      'Medic',
      25,
      'laser-pistol',
      'secure-clothing',
      ['lazarus-patch', 4],
      ['lift', 2],
      BACKPACK,
      'medkit',
      'compad',
      'bioscanner',
    ),
    kit('Civilian', 700, 'secure-clothing', 'compad'),
    kit(
      'Technician',
      200,
      'laser-pistol',
      MONOKNIFE,
      'armored-undersuit',
      'toolkit-postech',
      ['spare-parts', 6],
      cells(4),
      BACKPACK,
      'dataslab',
      'metatool',
    ),
  ],
};
