import type { Meanings } from '@/lib/kit';

export const ATTRIBUTES: Meanings = {
  str: 'Muscle, for hitting hard and carrying more.',
  dex: 'Speed and a steady hand, for shooting and not being hit.',
  con: 'Toughness, for taking wounds and bearing implants.',
  int: 'Memory and reasoning, for machines and book learning.',
  wis: 'Alertness and good sense, for seeing trouble coming.',
  cha: 'Presence, for being liked and being obeyed.',
};

export const SKILLS: Meanings = {
  punch: 'Fighting with no weapon.',
  shoot: 'Fighting with guns, bows and ships’ weapons.',
  stab: 'Fighting with blades and clubs.',
  administer: 'Running an office, or finding your way through one.',
  connect: 'Finding the right person to ask.',
  exert: 'Running, climbing, swimming and lifting.',
  fix: 'Building and repairing machines.',
  heal: 'Treating wounds and illness.',
  know: 'History, science and other book learning.',
  lead: 'Getting people to follow you into trouble.',
  notice: 'Spotting what is hidden or out of place.',
  perform: 'Singing, acting and holding a crowd.',
  pilot: 'Flying ships, and driving anything else.',
  program: 'Using computers, and breaking into them.',
  sneak: 'Hiding, picking locks and going in disguise.',
  survive: 'Finding food and shelter in the wild.',
  talk: 'Persuading people, truthfully or not.',
  trade: 'Buying cheap and selling dear.',
  work: 'Any one trade that no other skill covers.',
  biopsionics: 'Healing and reshaping bodies with your mind.',
  metapsionics: 'Sensing and bending other psychics’ powers.',
  precognition: 'Seeing what is about to happen.',
  telekinesis: 'Moving things with your mind.',
  telepathy: 'Reading and speaking to other minds.',
  teleportation: 'Going from place to place in an instant.',
  sunblade: 'Wielding the sacred weapon and powers of a Sunblade.',
};

/** Each says what the focus is for. The pack has its rules. */
export const FOCI: Meanings = {
  armsman: 'For a master of the blade, who hits harder up close.',
  assassin: 'For a killer who strikes before anyone knows there is a fight.',
  'close-combatant': 'For a fighter who is safest in the thick of it.',
  gunslinger: 'For a crack shot, whose every bullet hurts more.',
  'savage-fray': 'For a brawler who takes on a whole crowd.',
  'shocking-assault': 'For a fighter who wears down even armoured foes.',
  sniper: 'For a patient shot, who kills from far away.',
  'unarmed-combatant': 'For a martial artist, whose hands are weapons.',
  alert: 'For someone who is never caught off guard.',
  'apex-predator': 'For a hunter whom wild beasts fear.',
  'die-hard': 'For someone who is very hard to kill.',
  ironhide: 'For someone whose own skin is armour.',
  'star-captain': 'For a commander who gets the best from a ship in battle.',
  authority: 'For a born leader, whom people obey.',
  connected: 'For someone with a friend in every port.',
  dealmaker: 'For a trader who always finds the right price.',
  diplomat: 'For a talker who can make peace with anyone.',
  hacker: 'For someone who breaks into computers.',
  healer: 'For a medic who keeps the crew alive.',
  henchkeeper: 'For someone who always has a faithful follower.',
  specialist: 'For an expert who seldom fails at one chosen skill.',
  starfarer: 'For a pilot who gets a ship safely between the stars.',
  tinker: 'For a mechanic who improves the crew’s gear.',
  wanderer: 'For a traveller who can get anywhere, and get by there.',
  'psychic-training': 'For a schooled psychic, with more power to draw on.',
  'wild-psychic-talent': 'For someone with one psychic trick, and no training.',
  'unique-gift': 'For an idea of your own that nothing else here covers.',
  android: 'For playing a robot that looks human.',
  'vi-worker-bot': 'For playing a thinking robot that looks like one.',
  'vi-vehicle-bot': 'For playing a thinking vehicle.',
};

export const SPECIES: Meanings = {
  karrak: 'For playing an armoured alien who is built to fight.',
  oolith: 'For playing a psychic alien.',
  sivvet: 'For playing a small, stealthy alien.',
  mirrorkin: 'For playing a shapeshifter.',
  anvilborn: 'For playing a human bred to be strong and tough.',
  hullchild: 'For playing a human bred to live in open space.',
  'lantern-eyed': 'For playing a human bred to glimpse the future.',
};

export const CLASSES: Meanings = {
  warrior: 'The fighter, who hits most often and lasts longest.',
  expert: 'The specialist, who is best at everything but fighting.',
  psychic: 'The one with powers of the mind.',
  'expert-warrior': 'Half specialist and half fighter.',
  'expert-psychic': 'Half specialist and half psychic.',
  'psychic-warrior': 'Half psychic and half fighter.',
  sunblade: 'A warrior monk with a mystic weapon.',
  'expert-sunblade': 'Half specialist and half warrior monk.',
  'sunblade-warrior': 'Half warrior monk and half fighter.',
  'psychic-sunblade': 'Half psychic and half warrior monk.',
  judicator: 'A travelling judge, who can tell when the guilty lie.',
  adventurer: 'Half of one class and half of another, with the best of neither.',
};

export const VEHICLES: Meanings = {
  hovercycle: 'A fast, light bike that floats above the ground.',
  gravcar: 'A flying car.',
};

export const SACRED_WEAPONS: Meanings = {
  unarmed: 'Your own hands are your sacred weapon.',
  'small-melee': 'A sacred weapon the size of a knife, which you can throw.',
  'medium-melee': 'A sacred weapon the size of a sword.',
  'large-melee': 'A sacred weapon that takes both hands to swing.',
  'small-ranged': 'A sacred weapon that shoots like a pistol.',
  'large-ranged': 'A sacred weapon that shoots like a rifle.',
};
