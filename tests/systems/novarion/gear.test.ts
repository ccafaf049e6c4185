import { describe, expect, test } from 'vitest';
import { paying } from './bench';
import { attacks, play, scores, STOP } from './play';

const RICH = { ...paying({ type: 'cash', amount: 100_000 }), house: { 'max-tech-level': 5 } };
const buying = (shop, given = {}) => play({ ...scores(given), shop }, RICH);
const CASH = paying({ type: 'cash', amount: 350 });

describe('step 9', () => {
  test('ruling 12: 2d6 × 100 credits come on top of career cash', () => {
    const { values, asked } = play({ credits: 9, shop: { compad: 2, lift: 1 } }, CASH);
    expect(asked.credits.dice).toEqual([6, 6]);
    expect(values).toMatchObject({ credits: 1250, 'credits-left': 1000, 'item.compad': 2, 'item.lift': 1 });
  });

  test('ruling 12: a package replaces only the roll', () => {
    const { values, steps } = play({ outfit: 'package.soldier', shop: { compad: 1 } }, CASH);
    expect(values).toMatchObject({ package: 'soldier', credits: 450, 'credits-left': 350, 'item.compad': 2 });
    expect(steps).not.toContain('credits');
  });

  test.each([
    [
      'barbarian',
      500,
      14,
      'Spear; Knife; Hide armour; Shield; Backpack (TL 0); Rations, 1 day ×7; Rope, 20 meters (TL 0)',
    ],
    [
      'blade',
      50,
      15,
      'Monoblade sword; Thermal knife; Woven Body Armor; Secure Clothing; Backpack (TL 0); Compad; Lazarus patch',
    ],
    [
      'thief',
      25,
      13,
      'Laser Pistol; Monoblade knife; Armored Undersuit; Climbing harness; Low-light goggles; Power cell, type A ×2; Backpack (TL 0); Compad; Metatool',
    ],
    [
      'hacker',
      100,
      13,
      'Laser Pistol; Secure Clothing; Toolkit/Postech; Spare parts ×3; Power cell, type A ×2; Dataslab; Metatool; Line shunt ×2',
    ],
    [
      'gunslinger',
      100,
      13,
      'Laser Pistol; Monoblade knife; Armored Undersuit; Power cell, type A ×8; Backpack (TL 0); Compad',
    ],
    [
      'soldier',
      100,
      15,
      'Combat Rifle; Knife; Woven Body Armor; Ammo, 20 rounds ×4; Backpack (TL 0); Compad',
    ],
    [
      'scout',
      25,
      13,
      'Laser Rifle; Knife; Armored Vacc Suit; Survey scanner; Survival kit; Binoculars (TL 3); Power cell, type A ×8; Backpack (TL 0); Compad',
    ],
    [
      'medic',
      25,
      13,
      'Laser Pistol; Secure Clothing; Lazarus patch ×4; Lift ×2; Backpack (TL 0); Medkit; Compad; Bioscanner',
    ],
    ['civilian', 700, 13, 'Secure Clothing; Compad'],
    [
      'technician',
      200,
      13,
      'Laser Pistol; Monoblade knife; Armored Undersuit; Toolkit/Postech; Spare parts ×6; Power cell, type A ×4; Backpack (TL 0); Dataslab; Metatool',
    ],
  ])('the %s package has %i credits and AC %i', (id, credits, armourClass, gear) => {
    const { values, items } = play({ outfit: `package.${id}` });
    expect(values).toMatchObject({ credits, 'armour-class': armourClass });
    expect(
      items('Gear')
        .map(({ label }) => label)
        .join('; '),
    ).toBe(gear);
  });

  test.each([
    [{ shop: { compad: 3 } }, 4, 'That costs 300 credits, and you have 200 credits.'],
    [
      { credits: 12, shop: { 'shear-rifle': 1 } },
      4,
      'Shear Rifle is TL 5, and nothing above TL 4 is on sale.',
    ],
    [{ shop: { compad: 1 } }, 3, 'Compad is TL 4, and nothing above TL 3 is on sale.'],
    [{ outfit: 'package.medic' }, 3, 'Laser Pistol is TL 4, and nothing above TL 3 is on sale.'],
    [{ shop: { 'stiletto-charge': 1 } }, 5, 'Stiletto charge cannot be bought at any price.'],
    [{ shop: { 'dermal-armor': 1 } }, 5, 'is not on sale'],
    [{ shop: { lift: -1 } }, 4, 'Give a whole number'],
  ])('refuses %j at TL %i', (script, level, refusal) => {
    expect(() => play(script, { house: { 'max-tech-level': level } })).toThrow(refusal);
  });

  test('max-tech-level=5 sells pretech, and the sheet says so', () => {
    expect(buying({ 'shear-rifle': 1 }).life.credits).toEqual([
      { id: 'item.shear-rifle', houseRule: 'max-tech-level' },
    ]);
  });

  test('the shop knows the purse and the load, and previews a basket', () => {
    const { next } = play({ ...scores({ str: 11 }), outfit: 'package.civilian', shop: STOP });
    expect(next).toMatchObject({ budget: 700, load: { carried: 1, capacity: 16 } });
    expect(next.preview({ 'woven-body-armor': 1 })[0].rows[0]).toEqual({
      label: 'Armour class',
      value: '15',
    });
  });
});

describe('ruling 13', () => {
  test.each([
    [{}, 9],
    [{ warpaint: 1, 'security-armor': 1 }, 13],
    [{ shield: 1 }, 12],
    [{ shield: 1, warpaint: 1 }, 12],
    [{ shield: 1, hides: 1 }, 13],
    [{ 'force-pavis': 1, shield: 1, 'security-armor': 1 }, 14],
    [{ 'force-pavis': 1, 'assault-suit': 1 }, 18],
  ])('with DEX 7, %j gives AC %i', (shop, armourClass) => {
    expect(buying(shop, { dex: 7 }).values['armour-class']).toBe(armourClass);
  });

  test('modern armour is worn in preference to its primitive equal', () => {
    expect(buying({ cuirass: 1, 'woven-body-armor': 1 }).values.armour).toBe('woven-body-armor');
  });

  test('an attack adds the bonus, the skill and the weapon’s best attribute, and energy adds 1 to hit', () => {
    const shop = { 'laser-pistol': 1, 'large-primitive-weapon': 1, 'small-advanced-weapon': 1 };
    expect(
      attacks(play({ ...scores({ str: 7, dex: 18 }), hobby: 'shoot', class: 'warrior', shop }, RICH)),
    ).toEqual({
      'Laser Pistol': '+4 to hit, 1d6+2; 100/300 m',
      'Large primitive weapon': '−2 to hit, 1d8; Shock 1/AC 15',
      'Small advanced weapon': '+1 to hit, 1d6+2; Shock 3/AC 15',
      Unarmed: '+1 to hit, 1d2+2',
    });
  });

  test('half the Strength score is readied, armour included, and the whole of it stowed, in bundles', () => {
    expect(
      buying({ 'woven-body-armor': 1, rifle: 1, 'rations-1-day': 7, compad: 1 }, { str: 11 }).values,
    ).toMatchObject({
      'load-limit.readied': 5,
      'load-limit.stowed': 11,
      'load.readied': 4,
      'load.stowed': 3,
      readied: ['woven-body-armor', 'rifle'],
    });
  });

  test.each([
    [11, 10],
    [12, 7],
    [15, 7],
    [16, 5],
    [19, 5],
    [20, 0],
  ])('with STR 10, %i metatools leave %i m of movement', (metatool, metres) => {
    // One of them is carried to hand.
    expect(buying({ metatool }).values.movement).toBe(metres);
  });

  test('what is worn may be over the readied limit', () => {
    expect(buying({ 'full-plate': 1 }, { str: 3 }).values.movement).toBe(7);
    expect(buying({ 'full-plate': 1, shield: 1 }, { str: 3 }).values.movement).toBe(5);
  });

  test.each(['storm-armor', 'field-emitter-panoply'])('%s adds 4 to Strength for carrying', (id) => {
    expect(buying({ [id]: 1 }).values).toMatchObject({ 'load-limit.readied': 7, 'load-limit.stowed': 14 });
  });
});

describe('a VI’s built-in gear', () => {
  const android = (script) =>
    play({
      ...scores({ con: 7 }),
      'inherent-focus': 'android',
      'inherent-focus/bonus-skill': 'work',
      credits: 7,
      ...script,
    });

  test('costs twice the price, and weighs nothing', () => {
    expect(android({ shop: { medkit: 1 }, 'built-in/1': 'medkit' }).values).toMatchObject({
      'built-in.medkit': 1,
      'credits-left': 500,
      'load.stowed': 0,
    });
  });

  test('is held to half the Constitution score, and to the purse', () => {
    const shop = { medkit: 2, 'survival-kit': 1, dataslab: 1 };
    expect(() =>
      android({ shop: { medkit: 2, 'survival-kit': 1 }, 'built-in/1': 'medkit', 'built-in/2': 'medkit' }),
    ).toThrow('Medkit has a load of 2, and your frame has room for 1.');
    expect(() => android({ shop, 'built-in/1': 'dataslab' })).toThrow(
      'That costs 300 credits, and you have 140 credits.',
    );
  });
});
