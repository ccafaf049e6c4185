import { jargon } from '@/lib/kit';

const LIFEPATH = jargon({
  'polity|polities': 'The nation that you come from, which decides the careers and classes open to you.',
  attribute: 'One of six scores, from 3 to 18, for what your body and mind are like.',
  modifier: 'The small bonus or penalty that an attribute’s score gives to your rolls.',
  array: 'Six fixed scores to share among your attributes, in place of rolling for them.',
  'skill|untrained':
    'Something that you have learned, where even level 0 spares you the penalty for being untrained.',
  'focus|foci': 'A special knack that sets you apart, which usually brings a skill with it.',
  'Inherent Focus': 'The knack that you were born or raised with, and your one chance not to be human.',
  'origin focus|origin foci': 'A focus that makes you a robot, an alien or an altered human.',
  VI: 'A virtual intelligence: a robot with a mind of its own.',
  metahuman: 'A human whose ancestors were altered for some purpose.',
  hobby: 'One skill of your choice, learned before your first career.',
  career: 'A line of work that you follow before your adventures, one term at a time.',
  term: 'A few years in one career, with its own chances of reward and disaster.',
  Entry: 'The roll to get into a career, which closes it to you for good if you fail.',
  'Commission|commissioned|Election|Oath|Mutiny|Doctorate|Fellowship|Appointment|Accolade|Acclaim':
    'The step up to being an officer or a boss, which comes once in a life and opens better Growth results.',
  Promotion: 'The roll to go up one rank, which also earns a Growth roll.',
  rank: 'How high you have risen in a career.',
  Growth: 'A roll that improves you, with a better attribute, a skill or something else of use.',
  Learning: 'A roll for the skill that a term’s work teaches you.',
  'Free Skill': 'The one skill that a career teaches everyone who is in it at the right term.',
  Mishap: 'Something that goes badly wrong in a term, which may hurt you or end the career.',
  benefit: 'Money, friends or property that a term earns you for when you leave.',
  aging: 'The points that late terms take from your attributes.',
  Physical: 'Strength, Dexterity or Constitution, or the save against poison, disease and exhaustion.',
  Mental: 'Intelligence, Wisdom or Charisma, or the save against attacks on your mind.',
  'class|classes': 'Your broad role as an adventurer, such as fighter, specialist or psychic.',
  partial: 'Having half of a class, as an Adventurer does.',
  'package|equipment package': 'A ready-made set of gear, taken in place of rolling for money.',
  'credit|Cash': 'The money that is good on every world.',
});

const BENEFITS = jargon(
  {
    Contact: 'Someone you know in a field, who can give you information and perhaps a bed.',
    Favor: 'A debt that one of your Contacts owes you.',
    'Far Trader Share': 'A stake in a trading ship, which may pay out or lose value each month.',
    'Megacorp Share': 'A stake in a giant company, which gets you into its meetings and can be sold.',
    Pension: 'Money paid to you every month, in the currency of your home.',
    Reputation: 'What a faction thinks of your party, which makes dealing with it easier or harder.',
    faction: 'A government, guild or gang whose opinion of you matters.',
    Rumor: 'Word of a treasure or a danger, of which at least the core is true.',
    'Ship Weapon License': 'Leave to mount one more weapon on the party’s first ship.',
    'Ship Share': 'A part of the party’s first ship that is already paid for.',
    'Trade Table Information|Trade Table': 'One fact about a market that helps you trade there.',
    'cyberware|implant': 'A machine fitted inside your body.',
    'injury|injuries': 'A lasting mark that a Mishap has left on you.',
  },
  undefined,
  'Benefit',
);

const PLAY = jargon({
  level: 'How far you have come, in one skill or focus or as a whole character.',
  XP: 'Experience points, which adventures earn and which raise your level.',
  'skill point': 'What each level gives you to spend on skills, attribute boosts and techniques, or to save.',
  'attribute boost|boost':
    'One more point in an attribute’s score, bought with skill points up to five times in a life.',
  'bonus skill': 'The skill that comes with a focus when you first take it.',
  'core technique': 'The power that comes with a discipline, and grows as its skill rises.',
  'torching|Torching': 'Forcing out a power with no Effort left, at the risk of lasting harm.',
  'hit point': 'How much harm you can take before you fall.',
  'hit die|hit dice': 'The die that you roll for hit points at each level.',
  'armour class|AC': 'How hard you are to hit: an attacker must roll this or more.',
  Armor: 'What a vehicle takes off the damage of each hit.',
  'attack bonus|Attack|to hit': 'What you add to a d20 when you try to hit someone.',
  Shock:
    'Damage that a close-combat weapon does even when it misses, unless the target’s armour class is above the one listed.',
  melee: 'Fighting within arm’s reach.',
  'save|saving throw': 'A d20 roll to escape harm, which must reach the number shown, so lower is better.',
  Evasion: 'The save for diving clear of a blast or a fall.',
  'skill check|check': 'A roll of 2d6 plus a skill and a modifier, which must reach a difficulty.',
  Effort: 'The pool of energy that your powers tie up while you use them, and that comes back later.',
  discipline: 'One of the six families of psychic powers, each of which is a skill.',
  technique: 'One particular power within a psychic discipline.',
  psionics: 'Powers of the mind.',
  'System Strain|strain':
    'The wear that implants and fast healing put on your body, which can bear only as much as your Constitution.',
  'mortally wounded': 'Down at 0 hit points and dying, unless someone gives first aid within six rounds.',
  'stabilised|stabilise|stabilising': 'Saved from a mortal wound by first aid, which leaves you frail.',
  frail: 'So weak after a mortal wound that any more damage kills you.',
  'out cold': 'Knocked out at 0 hit points by a blow that was not meant to kill.',
  stim: 'A drug that heals you at once, at the price of System Strain.',
  readied: 'Gear that you wear or keep to hand, and can use at once.',
  stowed: 'Gear that is packed away, and takes a moment to get out.',
  'load|Enc|encumbrance': 'How bulky gear is, where carrying more than your Strength allows slows you down.',
  Movement: 'How far you can go in one move of a fight.',
  'TL|tech level':
    'How advanced a thing is, from 0 for the stone age to 4 for starships and 5 for lost marvels.',
  pretech: 'The lost technology of an earlier age, better than anything made now.',
  postech: 'The ordinary technology of today’s starfaring worlds.',
  scene: 'One fight, one conversation or one stretch of the story in one place.',
  initiative: 'The roll for who acts first in a fight.',
  'Reaction Roll': 'The GM’s roll for how friendly someone is when you meet.',
  'sacred weapon': 'The mystic weapon that a Sunblade can always call to hand.',
  burst: 'Firing three rounds at once, to hit more often and harder.',
});

/** These come up only in the rules of foci. */
const BEYOND = jargon(
  {
    'Execution Attack|Execution shot':
      'A carefully prepared attack on someone unaware, which can kill outright.',
    Morale: 'The roll for whether a foe stands or runs.',
    'Command Point': 'What a ship’s crew spends to act in a space battle.',
    'spike drill|drill': 'A ship’s jump from one star to another.',
    Friction: 'The share of a cargo’s value that taxes and bribes eat up.',
    Maintenance: 'How many modified devices you can keep working.',
    mod: 'A custom improvement to a piece of gear.',
    'henchman|henchmen': 'A loyal follower, whom the GM plays.',
    stabilise: 'To stop dying, after you have fallen.',
    'Arcane foci': 'Foci for magic, from the book Codex of the Black Sun.',
  },
  'unchecked',
);

export const RULES = [...LIFEPATH, ...BENEFITS, ...PLAY, ...BEYOND];
