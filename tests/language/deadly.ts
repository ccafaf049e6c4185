import { textOf } from './support';

/** A life of one roll, which kills on 1 to 3, and one choice, which may. The house rule Safe spares the dice. */
export const DEADLY = textOf(`
traits:
  Skills: { each: [Pilot, Fix], untrained: -1 }
  Age: 18
house rules:
  Safe: Nobody dies of the dice.
  Doomed: Everybody dies.
chapters:
  Service:
    - tell: Shipped out.
    - check: Survival
      dice: d6
      target: 4+
      fail:
        - die: Was lost with all hands.
          when: not Safe
  Home:
    - set: { Age: 22 }
    - die: Never saw home again.
      when: Doomed
    - pick: Cure
      options:
        - { name: Pay, then: Pilot }
        - { name: Refuse, favour: 0.001, then: [{ die: Refused the cure. }] }
`);
