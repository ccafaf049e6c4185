import type { Meanings } from '@/lib/kit';

export const POTENTIALS: Meanings = {
  physique: 'How sturdy a child you were, which feeds your strength, endurance and agility.',
  coordination: 'How deft a child you were, which feeds your dexterity, agility and strength.',
  intellect: 'How bright a child you were, which feeds most of what your mind can do.',
  social: 'How well placed your family was, which feeds your standing and your leadership.',
};

export const CHARACTERISTICS: Meanings = {
  st: 'How much you can carry, and how hard you hit.',
  en: 'How much hurt you can take, and how fast you heal.',
  dx: 'How good your hands are, with a weapon or a tool.',
  ay: 'How fast you move and dodge.',
  in: 'How much you know and notice, which caps most learned skills.',
  mp: 'How well you master your own mind, from 0 to 6, with psionics possible from 4.',
  ld: 'How well you take charge, which helps your side act first in a fight.',
  em: 'How well you understand other people, and aliens.',
  ag: 'Whether danger makes you hide, if it is low, or charge, if it is high.',
};

export const FIELDS: Meanings = {
  theoretical: 'You studied how nature works.',
  applied: 'You studied how to build and repair things.',
  business: 'You studied money and management.',
  humanities: 'You studied people, their laws and their languages.',
  mind: 'You trained your mind, as a first step to psionic powers.',
  body: 'You trained for strength, speed and hard places.',
  military: 'You studied weapons and war.',
  general: 'The basic schooling that everyone has, for no points.',
};

export const PROFESSIONS: Meanings = {
  astroguard: 'You crewed the patrol ships that police one star system.',
  'civil-inspector': 'You toured young colonies for the Federation, to see that nobody robbed them.',
  colonist: 'You made a living on a new world, as anyone may.',
  diplomat: 'You spoke for one government on the worlds of another.',
  doctor: 'You practised medicine, in a city or from camp to camp.',
  enforcer: 'You were a hired gun, keeping order for whoever paid.',
  explorer: 'You went to empty planets in search of something to sell.',
  freefaller: 'You were a soldier who fights weightless, and boards ships.',
  handyman: 'You repaired whatever broke, anywhere on the ground.',
  'interstellar-trader': 'You carried cargo between stars, in an armed freighter.',
  lawman: 'You were the police, often for a great many miles around.',
  merchant: 'You bought and sold among the towns of one planet.',
  ranger: 'You served in the Federation’s regular army.',
  reporter: 'You chased the news, wherever it was dangerous.',
  scientist: 'You did research, for the Federation or a company.',
  scout: 'You were first down on unknown worlds, for the armed forces.',
  'space-pirate': 'You robbed ships and ran contraband.',
  'space-technician': 'You built spaceships, and kept them flying.',
  spacetrooper: 'You led ground assaults, in heavy armour.',
  spy: 'You stole secrets for a government, under other names.',
  'star-sailor': 'You served aboard the Federation’s warships.',
  thinker: 'You were one of the psionic few on whom star travel depends.',
  'zero-g-miner': 'You hunted for ore among the asteroids.',
};

export const STANDINGS: Meanings = {
  orphan: 'Nobody raised you, so you start with next to nothing but learned fast.',
  minority: 'Your people were kept down, and kept poor.',
  'poor-colonist': 'Your family scraped a living on a new world.',
  'hard-times': 'Your family had money once.',
  communal: 'You grew up where everything was shared, and everyone worked.',
  'lower-middle': 'Your family had enough, and no more.',
  'skilled-tech': 'Your family was well paid for technical work.',
  establishment: 'Your family mattered in its own town.',
  trading: 'Your family ran its own trading business, and you worked in it.',
  corporation: 'Your family runs one of its planet’s great companies.',
  planet: 'Your family has the last word on a whole planet.',
  'star-system': 'Your family has the last word on every world of one star.',
  federation: 'Your family is listened to on every human world.',
  dilettante: 'You were so rich that you never had to learn anything.',
};

export const CONTOURS: Meanings = {
  pk: 'The highest and steepest ground.',
  mn: 'High, rugged ground.',
  hl: 'Rolling ground.',
  fl: 'Level ground.',
  in: 'Rivers and lakes.',
  sf: 'The open sea, lived on from above.',
  sb: 'The sea, lived in from below.',
};

export const FEATURES: Meanings = {
  vo: 'Land of lava and ash.',
  cr: 'Land pitted by meteors.',
  bn: 'Land where nothing grows.',
  lv: 'Land of grass and scrub.',
  wd: 'Land with scattered trees.',
  ft: 'Land thick with trees.',
  ju: 'Land choked with growth.',
  ma: 'Land that is half water.',
  ic: 'Land that is frozen over.',
};

export const GRAVITIES: Meanings = {
  nw: 'Gravity so slight that you all but float.',
  lt: 'Gravity like Earth’s, or a little less.',
  hy: 'Gravity about half as strong again as Earth’s.',
  ex: 'Gravity at least twice Earth’s.',
};

export const TEMPERATURES: Meanings = {
  cd: 'A climate that is always well below freezing.',
  nl: 'A climate like most of Earth’s.',
  ho: 'A climate hotter than Earth’s deserts.',
};

export const HERITAGE: Meanings = {
  Poor: 'A potential of ½, which halves what your studies add to a characteristic.',
  'Below Average': 'A potential of 1, which leaves what your studies add as it is.',
  Average: 'A potential of 2, which doubles what your studies add to a characteristic.',
  'Above Average': 'A potential of 3, which triples what your studies add to a characteristic.',
  Exceptional: 'A potential of 4, the best, which multiplies what your studies add by four.',
};
