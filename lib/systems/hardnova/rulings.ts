import type { Rulings } from '@/lib/engine/system';

export const rulings: Rulings = {
  numbered: {
    1: 'Every roll is one d6. The 12 points are the sum of the ability scores, counted from 0; heroic points and gimmick trades come on top.',
    2: 'In step 4 a count die of 1 earns no roll, 2 or 3 earns one, 4 or 5 two, and 6 three. In step 6 a count above the species’ cap is cut to the cap.',
    3: 'A player states a sex only where it changes the backgrounds on offer: for Kt’Sorii and Digronians.',
    4: 'Step 5 stays on a single column. In step 6 the player names a sector ahead of every roll, and may change it each time.',
    5: 'A background’s cheap skills, at 1 point a level, are those on its step 4 column and on all its step 5 columns, attended or not. The rest cost 2. Only whole levels are sold.',
    6: 'When a table gives a skill that is already at 8, that roll is repeated.',
    7: 'The price of a good gimmick is, at the player’s choice, 1 point off an ability or 3 levels off a single skill. A detriment pays, again by choice, 1 point on an ability or 3 points for skills as priced in ruling 5. No trade may cross a limit. Gimmicks that come with a species or an event involve no trade.',
    8: 'A character has at most one event, after everything else, and may decline it. For a criminal or primitive family, a category roll of 4 (politics) is repeated for as long as it comes up.',
    9: 'Skills from an event cost 1 point a level, whatever the background. A species exchange offers the cheap skills of a second background that the player names. The player also decides which five levels an abduction takes, and which gimmick a war wound leaves.',
    10: 'Nobody holds the same gimmick twice. A gain with nowhere to go is forfeit. Contacts and the starship have their own sections of the sheet, and a gimmick that is a mechanical enhancement carries a note.',
    11: 'The homeworld tour’s “streetwise” means Street Cred. Piloting (Spacecraft) and Piloting (Starships) are two skills.',
  },
  further: [
    'Points must be spent while any row can take them. They never carry over to a later step or trade.',
    'Repeats under ruling 6 follow the rest of their batch, on the same column. If the whole column is at 8, the level is forfeit.',
    'Gimmicks are traded one at a time, so a detriment can pay for a later purchase but not an earlier one.',
    'Psionic gimmicks and Criminal are priced like other good ones.',
    'A war wound must be a gimmick that the character lacks. With all four already held, it does nothing.',
    'An accident that gives a gimmick already held does not make it mechanical, and nothing is refunded.',
    'The host of a species exchange may be a background that is closed to the character’s species.',
    'An abduction takes every level from a character who has fewer than five.',
    'The two events that give a contact have no name in the rules; their titles are Muster’s.',
  ],
};
