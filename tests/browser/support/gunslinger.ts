/** Answers for a Novarion life of one term. Whatever the dice, it has a laser pistol, eight cells and strength to spare. */
export const GUNSLINGER = {
  polity: 'freemoor',
  'attributes/method': 'array',
  'attributes/array': { str: 1, dex: 2, con: 3, int: 4, wis: 5, cha: 6 },
  'inherent-focus': 'gunslinger',
  'term/1/next': 'leave',
  class: 'expert',
  outfit: 'package.gunslinger',
  shop: {},
};
