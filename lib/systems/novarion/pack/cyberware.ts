import { named } from '@/lib/kit';
import type { Perk, Row, Tables } from './schema';

const implant = (
  name: string,
  [cost, strain, techLevel]: [number, number, number],
  text: string,
  ...perks: Perk[]
): Row<'cyberware'> => ({
  ...named(name),
  cost,
  strain,
  techLevel,
  text,
  ...(perks.length > 0 && { perks }),
});

export const cyberware: Tables['cyberware'] = {
  title: 'Cyberware',
  source: 'published',
  note: 'The figures are the book’s. The summaries have not been checked against it.',
  rows: [
    implant(
      'Adrenal Suppression Pump',
      [30000, 1, 4],
      'It shuts off fear and other feelings, so that you react sooner in a fight.',
    ),
    implant(
      'Bioadaptation Augments',
      [10000, 1, 4],
      'You can live unprotected on worlds that are almost fit for people.',
    ),
    implant(
      'Body Arsenal Array',
      [10000, 1, 4],
      'Weapons fold out of your body. They count as a medium advanced weapon and a laser rifle.',
      { type: 'natural-weapon', name: 'Body Arsenal blade', weapon: 'medium-advanced-weapon' },
      { type: 'natural-weapon', name: 'Body Arsenal laser', weapon: 'laser-rifle' },
    ),
    implant('Body Sculpting', [10000, 1, 4], 'Your face and body have been remade to look as you chose.'),
    implant(
      'Dermal Armor',
      [20000, 2, 4],
      'Plates under your skin give a base armour class of 16. Primitive weapons do you no Shock.',
      { type: 'armour-class', base: 16 },
    ),
    implant('Drone Control Link', [20000, 1, 4], 'You steer drones by thought.'),
    implant(
      'Eelskin Capacitor Mesh',
      [25000, 1, 4],
      'Your bare hands can give an electric shock, or tap a line for hacking.',
    ),
    implant('Gecko Anchors', [15000, 1, 4], 'You cross a sheer wall as easily as a floor.'),
    implant(
      'Ghost Talker Transceiver',
      [15000, 1, 4],
      'A compad in your head sends and receives sound and pictures.',
    ),
    implant('Holdout Cavity', [10000, 1, 4], 'A hollow in your body hides something small from scanners.'),
    implant('Holoskin Emitters', [15000, 1, 4], 'A hologram over your skin changes how you look.'),
    implant(
      'Identity Submersion Trigger',
      [25000, 1, 4],
      'You can sink into a false identity so fully that you believe it.',
    ),
    implant('Immunofiltration System', [25000, 2, 4], 'Hardly any disease or poison can harm you.'),
    implant('Induced Coma Trigger', [20000, 1, 4], 'You can pass for dead, for as long as two weeks.'),
    implant(
      'Neurointruder Alert',
      [50000, 1, 5],
      'It warns you of a telepath in your mind, and helps you to resist.',
    ),
    implant('Panspectral Optics', [15000, 1, 4], 'You see in dim light, and by heat.'),
    implant('Pressure Sheathing', [15000, 1, 4], 'In an emergency, your skin serves as a vacc suit.'),
    {
      ...implant('Prosthetic Limb', [2500, 1, 4], 'It does the work of a limb that you lost.'),
      repeatable: true,
    },
    implant('Revenant Wiring', [50000, 3, 5], 'Your body fights on for a while after you die.'),
    implant('Slowtime Window', [30000, 2, 5], 'You think so fast that nothing surprises you.'),
    implant(
      'Stabilization Overrides',
      [25000, 2, 4],
      'When you are mortally wounded, you stabilise without help.',
    ),
    implant('Tagger Nanites', [15000, 1, 4], 'You can leave a trace on someone, and track them by it.'),
    implant('Toxin Injector', [20000, 2, 4], 'A hidden needle delivers poison.'),
    implant('Twitchlock Actuators', [30000, 2, 4], 'For a moment, your aim is machine-steady.'),
  ],
};
