import type { Rulings } from '@/lib/engine/system';

export const rulings: Rulings = {
  numbered: {
    1: 'The rules’ Role is Calling, their Guide is the Mentor, and the Hunter’s Perception is Precision.',
    2: 'A player picks the species before placing any dice. Species is never a Racial trait, and never takes the species die a second time. A limitation applies to a trait’s die from its own batch, and not to its Racial die.',
    3: 'A name with a slash is a single Calling or Fate, and the player picks which label to use. Only Archvillain differs from its twin, by the escape.',
    4: 'The listed Callings and Fates are suggestions. One that a player writes is flagged for the GM.',
    5: 'The background is a paragraph. The form suggests one or two each of Allies and Enemies, and accepts a sixth name with a warning.',
    6: 'A Mentor may lend Enigma to another persona’s pool. The GM decides when a Bodyguard’s Fate is downgraded. A Victim may tick Fate in any pool.',
  },
  further: [
    'Of two like dice in a pool, the ordinary one is written before the Racial one.',
    'Species can be ticked in a pool like Calling and Fate. Its die still joins once.',
    'A loan lasts for one roll, and a roll takes at most one from each Mentor. It brings all the Mentor’s Enigma dice, so the Mentor’s species die can stand beside the borrower’s.',
    'A downgrade lowers Fate’s own die and its Racial die, and leaves the species die alone.',
    'The extras of a group do not pool their dice. Each makes its own Task Roll.',
    'A Calling or Fate that a player writes opens no special move.',
    'The weapon and any armour must be named. The background may be left for later.',
  ],
};
