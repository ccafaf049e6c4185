// The price lists of Stars Without Number Revised.

const table = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|'));

/** Name, type, AC, cost, Enc, TL. */
export const ARMOUR = table(`
Shield|primitive shield|13 or +1|10|2|0
Leather, hides, quilted|primitive|13|10|1|0
Cuirass, brigandine, half-plate|primitive|15|50|1|1
Full plate, layered mail|primitive|17|100|2|1
Warpaint|street|12|300|0|4
Armored Undersuit|street|13|600|0|4
Secure Clothing|street|13|300|1|4
Armored Vacc Suit|street|13|400|2|4
Deflector Array|street|18|30000|0|5
Force Pavis|combat shield|15 or +1|10000|1|5
Security Armor|combat|14|700|1|4
Woven Body Armor|combat|15|400|2|3
Combat Field Uniform|combat|16|1000|1|4
Icarus Harness|combat|16|8000|1|4
Vestimentum|powered|18|15000|0|5
Assault Suit|powered|18|10000|2|4
Storm Armor|powered|19|20000|2|5
Field Emitter Panoply|powered|20|40000|1|5
`);

/** Name, damage, range, cost, magazine, Enc, TL, traits. */
export const RANGED = table(`
Primitive Bow|1d6|50/75|15|1|2|1|
Advanced Bow|1d6|100/150|50|1|2|3|
Conversion Bow|1d8|150/300|500|1|2|4|
Grenade|2d6|10/30|25|-|1|3|
Crude Pistol|1d6|5/15|20|1|1|2|slow reload
Musket|1d12|25/50|30|1|2|2|slow reload
Revolver|1d8|30/100|50|6|1|2|
Rifle|1d10+2|200/400|75|6|2|2|
Shotgun|3d4|10/30|50|2|2|2|
Semi-Auto Pistol|1d6+1|30/100|75|12|1|3|
Submachine Gun|1d8|30/100|200|20|1|3|burst
Combat Rifle|1d12|100/300|300|30|2|3|burst
Combat Shotgun|3d4|10/30|300|12|2|3|burst
Sniper Rifle|2d8|1000/2000|400|1|2|3|
Void Carbine|2d6|100/300|400|10|2|4|
Mag Pistol|2d6+2|100/300|400|6|1|4|
Mag Rifle|2d8+2|300/600|500|10|2|4|
Spike Thrower|3d8|20/40|600|15|2|4|burst
Laser Pistol|1d6|100/300|200|10|1|4|energy
Laser Rifle|1d10|300/500|300|20|2|4|burst, energy
Thermal Pistol|2d6|25/50|300|5|1|4|energy
Plasma Projector|2d8|50/100|400|6|2|4|energy
Shear Rifle|2d8|100/300|600|10|2|5|burst, energy
Thunder Gun|2d10|100/300|1000|6|2|5|energy
Distortion Cannon|2d12|100/300|1250|6|2|5|energy
`);

/** Name, damage, Shock, attribute, cost, Enc, TL. */
export const MELEE = table(`
Small primitive|1d4|1 / 15|STR or DEX|0|1|0
Medium primitive|1d6+1|2 / 13|STR or DEX|20|1|0
Large primitive|1d8+1|2 / 15|STR|30|2|0
Small advanced|1d6|1 / 15|STR or DEX|40|1|4
Medium advanced|1d8+1|2 / 13|STR or DEX|60|1|4
Large advanced|1d10+1|2 / 15|STR|80|2|4
Stun baton (non-lethal)|1d8|1 / 15|STR or DEX|50|1|4
Suit ripper|1d6|none|STR or DEX|75|1|4
`);

/** Name, cost, Enc, whether it bundles, TL. */
export const GEAR = table(`
Ammo, 20 rounds|10|1|yes|2
Ammo, missile|50|1||3
Power cell, type A|10|1|yes|4
Power cell, type B|100|1||4
Solar recharger|500|3||4
Telekinetic generator|250|2||4
Comm server|1000|3||4
Compad|100|0||4
Field radio|200|1||4
Translator torc|200|0||4
Black slab|10000|1||4
Data phase tap|5000|1||4
Data protocol|1000|0||4
Dataslab|300|1||4
Line shunt|100|0||4
Remote link unit|250|1||4
Stiletto charge|no price|1||5
Storage unit|500|3||4
Tightbeam link unit|1000|1||4
Atmofilter|100|1||4
Backpack (TL 0)|5|1||0
Backpack (TL 4)|50|0||4
Binoculars (TL 3)|20|1||3
Binoculars (TL 4)|200|1||4
Climbing harness|50|1||3
Glowbug|5|0||3
Grapnel launcher|200|1||3
Grav chute (TL 4)|300|1||4
Grav chute (TL 5)|1000|1||5
Grav harness|5000|3||5
Instapanel|50|1|yes|4
Low-light goggles|200|1||3
Navcomp|500|1||4
Portabox|50|1||4
Pressure tent|100|4||3
Rations, 1 day|5|1|yes|1
Rope, 20 meters (TL 0)|4|2||0
Rope, 20 meters (TL 4)|40|1||4
Scout report|200|0||4
Survey scanner|250|1||4
Survival kit|60|1||4
Telescoping pole|10|0||4
Thermal flare|5|0||3
Trade goods|50|1|yes|4
Trade metals|10|1|yes|4
Vacc fresher|400|1||4
Vacc skin|1000|1||5
Vacc suit|100|2||4
Bezoar|200|0||4
Brainwave|1000|0||5
Hush|200|0||4
Lift|50|0||4
Psych|25|0||4
Pretech Cosmetic|1000|0||5
Reverie|100|0||4
Squeal|300|0||4
Tsunami|50|0||4
Bioscanner|300|1||4
Lazarus patch|30|1|yes|4
Medkit|100|2||4
Metatool|200|1||4
Spare parts|50|1|yes|4
Tailored antiallergens|5|0||4
Toolkit/Postech|300|3||4
Toolkit/Pretech|1000|1||5
`);

/** Name, cost, strain, TL. */
export const CYBERWARE = table(`
Adrenal Suppression Pump|30000|1|4
Bioadaptation Augments|10000|1|4
Body Arsenal Array|10000|1|4
Body Sculpting|10000|1|4
Dermal Armor|20000|2|4
Drone Control Link|20000|1|4
Eelskin Capacitor Mesh|25000|1|4
Gecko Anchors|15000|1|4
Ghost Talker Transceiver|15000|1|4
Holdout Cavity|10000|1|4
Holoskin Emitters|15000|1|4
Identity Submersion Trigger|25000|1|4
Immunofiltration System|25000|2|4
Induced Coma Trigger|20000|1|4
Neurointruder Alert|50000|1|5
Panspectral Optics|15000|1|4
Pressure Sheathing|15000|1|4
Prosthetic Limb|2500|1|4
Revenant Wiring|50000|3|5
Slowtime Window|30000|2|5
Stabilization Overrides|25000|2|4
Tagger Nanites|15000|1|4
Toxin Injector|20000|2|4
Twitchlock Actuators|30000|2|4
`);
