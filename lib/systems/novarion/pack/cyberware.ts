import type { Row, Tables } from './schema';
import { named } from './shorthand';

const implant = (name: string, cost: number, strain: number, techLevel: number): Row<'cyberware'> => ({
  ...named(name),
  cost,
  strain,
  techLevel,
});

export const cyberware: Tables['cyberware'] = {
  title: 'Cyberware',
  source: 'published',
  rows: [
    implant('Adrenal Suppression Pump', 30000, 1, 4),
    implant('Bioadaptation Augments', 10000, 1, 4),
    implant('Body Arsenal Array', 10000, 1, 4),
    implant('Body Sculpting', 10000, 1, 4),
    implant('Dermal Armor', 20000, 2, 4),
    implant('Drone Control Link', 20000, 1, 4),
    implant('Eelskin Capacitor Mesh', 25000, 1, 4),
    implant('Gecko Anchors', 15000, 1, 4),
    implant('Ghost Talker Transceiver', 15000, 1, 4),
    implant('Holdout Cavity', 10000, 1, 4),
    implant('Holoskin Emitters', 15000, 1, 4),
    implant('Identity Submersion Trigger', 25000, 1, 4),
    implant('Immunofiltration System', 25000, 2, 4),
    implant('Induced Coma Trigger', 20000, 1, 4),
    implant('Neurointruder Alert', 50000, 1, 5),
    implant('Panspectral Optics', 15000, 1, 4),
    implant('Pressure Sheathing', 15000, 1, 4),
    { ...implant('Prosthetic Limb', 2500, 1, 4), repeatable: true },
    implant('Revenant Wiring', 50000, 3, 5),
    implant('Slowtime Window', 30000, 2, 5),
    implant('Stabilization Overrides', 25000, 2, 4),
    implant('Tagger Nanites', 15000, 1, 4),
    implant('Toxin Injector', 20000, 2, 4),
    implant('Twitchlock Actuators', 30000, 2, 4),
  ],
};
