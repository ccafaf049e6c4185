import type { Rulings } from '@/lib/engine/system';

export const rulings: Rulings = {
  numbered: {
    1: 'A characteristic’s total is rounded down.',
    2: 'An initial point adds one level to urban, the home gravity or the home environ. An environ’s neighbours rise with it; other gravities do not. Gravity stops at 5, in a trade too, and urban and environs at 6.',
    3: 'A skill’s maximum and its limiting characteristic, after aging, bind professional points, even a specialist’s. Initial levels stay as they are.',
    4: 'Where a profession teaches only one level of a skill, a field of study that also opens it lifts that limit.',
    5: 'One who meets the prerequisites and could also use the waiver decides whether to be a navigator.',
    6: 'A Spacetrooper pays a point for the required level of body armor. A profession teaches urban from 0. A character from deep space has no home environ.',
    7: 'Points may go unspent, after a warning, except a specialist’s sub-skill points. Sub-skills and languages are picked once, after the professional skills.',
    8: 'Under the house rule Family influence, an Employment roll below 1 counts as 1, and the 20 Trans go before any wealth multiplier.',
    9: 'Under the house rule Civilian years, the skill cap uses the years before the shift and the Benefits roll those after it. A total under 5 is level A, and one over 30 is F.',
    10: 'A character may be a prodigy in one skill and a specialist in another.',
    11: 'Arabic, Chinese, Greek, Hindustani, Japanese and Russian are the languages that need linguistics 3.',
    12: 'Under the house rule Adjacent habitat, the cell taken counts as the one rolled, for deep space and for social standing.',
    13: 'A prodigy’s two points may go on the home environ, the home gravity or urban, within their maximums.',
    14: 'One who could enter by either the waiver or family influence picks which.',
    15: 'Points on neighbouring environs add up, and whatever would take a box past 6 is lost.',
    16: 'Below mental power 4, The Mind’s skills are not on offer at 7.6, so they do not become familiar. Nor are environ, gravity and urban ever marked familiar.',
    17: 'A specialist cannot pass a profession’s limit of one level.',
    18: 'Where a benefit offers any handgun, the choice is a pistol, a plastic pistol or a needle pistol.',
    19: 'Pilot stands in for shuttle, and the armed all-terrain vehicle for the unarmed one, on the sheet. The values hold only what was bought.',
  },
  further: [
    'The way into a profession is part of the choice. If a roll is made again and that way closes, the player chooses afresh: a free entry never turns into a bought one, or into a navigator’s.',
  ],
};
