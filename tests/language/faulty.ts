import { textOf } from './support';

/**
 * A game that passes its check, which tries a number's first values and its last. With Purse at 5 it divides by 0, in
 * creation at line 19 and in its award at line 28.
 */
export const FAULTY = textOf(`traits:
  Luck: 0
  Home: { one of: [Rim, Core] }
  Skills: { each: [Pilot, Fix], untrained: -1 }
house rules:
  Purse: { min: 1, max: 9, default: 3 }
chapters:
  Youth:
    - roll: Luck
      dice: d6
    - pick: Home
    - roll: Windfall
      dice: d6
      as: found
    - let: { share: found / (Purse - 5) }
  Work:
    - gain: Pilot
    - roll: Wages
      dice: d6
      as: wages
awards:
  Bonus:
    - { roll: Tip, dice: d6, as: tip }
    - let: { cut: tip / (Purse - 5) }
    - pick: Lesson
      from: Skills
`);

export const mended = (text) => text.replaceAll('(Purse - 5)', 'Purse');
