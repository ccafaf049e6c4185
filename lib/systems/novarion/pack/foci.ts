import { named } from '@/lib/kit';
import type { Focus, Perk, Tables } from './schema';
import { ANY } from './shorthand';

type Level = string | [text: string, ...perks: Perk[]];

/** A slash between skills gives a choice. */
const focus = (name: string, use: Focus['use'], skills: string, ...levels: Level[]): Focus => ({
  ...named(name),
  use,
  ...(skills && { skills: skills.split('/') }),
  levels: levels.map((level) => {
    const [text, ...perks] = typeof level === 'string' ? [level] : level;
    return { text, perks, effects: [] };
  }),
});

const threeDice = (skill: string, when?: string): Perk => ({
  type: 'check-dice',
  skill,
  dice: 3,
  ...(when && { when }),
});

const blows = (damage: string, level: number): Perk => ({
  type: 'unarmed',
  level,
  damage,
  ...(level > 0 && { shock: { points: level, armourClass: 15 } }),
});

const combat: Focus[] = [
  focus(
    'Armsman',
    'combat',
    'stab',
    [
      'Add Stab to the damage and Shock of melee and thrown weapons.',
      { type: 'skill-damage', skill: 'stab', weapons: 'melee' },
    ],
    'Your weapons count as TL 4, and even a miss does 1d4.',
  ),
  focus(
    'Assassin',
    'combat',
    'sneak',
    'No search finds the one small weapon that you hide.',
    'You can move as part of an Execution Attack.',
  ),
  focus(
    'Close Combatant',
    'combat',
    'any-combat',
    'Melee Shock cannot hurt you, and you can use a pistol in melee.',
    ['Your Shock treats every foe as AC 10.', { type: 'shock-any-armour' }],
  ),
  focus(
    'Gunslinger',
    'combat',
    'shoot',
    [
      'Add Shoot to the damage of ranged weapons.',
      { type: 'skill-damage', skill: 'shoot', weapons: 'ranged' },
    ],
    'You reload fast, and even a miss does 1d4.',
  ),
  focus(
    'Savage Fray',
    'combat',
    'stab',
    'Foes who stand next to you take your Shock.',
    'Only one melee attacker can hit you in a round.',
  ),
  focus(
    'Shocking Assault',
    'combat',
    'punch/stab',
    ['Your Shock treats every foe as AC 10.', { type: 'shock-any-armour' }],
    ['Your Shock does 2 more.', { type: 'shock', amount: 2 }],
  ),
  focus(
    'Sniper',
    'combat',
    'shoot',
    ['Roll 3d6 and keep two for an Execution shot.', threeDice('shoot', 'on Execution shots')],
    'The target of such a shot saves at −4, and takes double damage.',
  ),
  focus(
    'Unarmed Combatant',
    'combat',
    'punch',
    [
      'Your blows do 1d6, on a larger die as Punch rises. From Punch-1 they have Shock equal to your Punch.',
      ...['1d6', '1d8', '1d10', '1d12', '1d12+1'].map(blows),
    ],
    'They count as TL 4, and even a miss does 1d6.',
  ),
];

const either: Focus[] = [
  focus(
    'Alert',
    'either',
    'notice',
    'Nobody can surprise you or make an Execution Attack on you. Your group takes the better of two initiative rolls.',
    'You act first, unless someone else has this level too.',
  ),
  focus(
    'Apex Predator',
    'either',
    'survive',
    'Once a scene, you can make hostile beasts check Morale. Against beasts, add half your level, rounded up, to damage and Shock.',
    'Once a scene, a beast that you have just hit makes a Physical save, less the higher of your Survive and the combat skill. If it fails, it takes your maximum hit points as extra damage.',
  ),
  focus(
    'Die Hard',
    'either',
    '',
    ['You have 2 more hit points a level, and stabilise without help.', { type: 'hit-points', amount: 2 }],
    'Once a day, a blow that would fell you leaves you 1 hit point.',
  ),
  focus(
    'Ironhide',
    'either',
    '',
    ['Your base armour class is 16, which worn armour does not add to.', { type: 'armour-class', base: 16 }],
    'Fists and primitive weapons cannot hurt you.',
  ),
  focus(
    'Star Captain',
    'either',
    'lead',
    'Your ship has 2 more Command Points.',
    'It also has 20% more hit points.',
  ),
];

const nonCombat: Focus[] = [
  focus(
    'Authority',
    'non-combat',
    'lead',
    'Once a day, you can make someone do as you ask.',
    'Those who follow you do better for it.',
  ),
  focus(
    'Connected',
    'non-combat',
    'connect',
    'Wherever you settle, locals will do you favours.',
    'Once a session, you run into someone you know.',
  ),
  focus('Dealmaker', 'non-combat', 'trade', [
    'Roll 3d6 and keep two on Trade checks. Your Friction is 1 lower. Five minutes with someone shows you a thing that they want.',
    threeDice('trade'),
  ]),
  focus(
    'Diplomat',
    'non-combat',
    'talk',
    [
      'You speak the common languages, and reroll 1s when you negotiate.',
      { type: 'reroll-ones', skill: 'talk', when: 'when negotiating' },
    ],
    'Once a session, you can improve someone’s reaction.',
  ),
  focus(
    'Hacker',
    'non-combat',
    'program',
    ['Roll 3d6 and keep two when you hack.', threeDice('program', 'when hacking')],
    'Your hacks last longer.',
  ),
  focus(
    'Healer',
    'non-combat',
    'heal',
    ['Roll 3d6 and keep two on Heal checks.', threeDice('heal')],
    'Your treatment restores more.',
  ),
  focus(
    'Henchkeeper',
    'non-combat',
    'lead',
    'One loyal henchman goes where you go.',
    'Your henchmen will fight.',
  ),
  {
    ...focus(
      'Specialist',
      'non-combat',
      'any-non-combat',
      ['Roll 3d6 and keep two on checks of one skill.', { type: 'check-dice', dice: 3 }],
      ['Make that 4d6.', { type: 'check-dice', dice: 4 }],
    ),
    perSkill: true,
  },
  focus(
    'Starfarer',
    'non-combat',
    'pilot',
    'You pass any spike drill check of difficulty 10 or less.',
    'Your drills are surer and faster.',
  ),
  focus(
    'Tinker',
    'non-combat',
    'fix',
    'Your Maintenance is doubled, and mods cost you half.',
    'For mods, your Fix counts 1 higher.',
  ),
  focus(
    'Wanderer',
    'non-combat',
    'survive',
    'You can get free passage, and make yourself understood anywhere.',
    'You can come by travel papers.',
  ),
];

const inherent: Focus[] = [
  {
    ...focus(
      'Psychic Training',
      'psychic',
      'any-psychic',
      ['You have 1 more Effort. You must become a Psychic, whole or partial.', { type: 'effort', amount: 1 }],
      'That discipline gains a skill point with every level.',
    ),
    needsClass: 'psychic',
  },
  {
    ...focus(
      'Wild Psychic Talent',
      'psychic',
      '',
      ['You have one technique and 1 Effort, and can never be a Psychic.', { type: 'power', effort: 1 }],
      ['You have a second technique, and 2 Effort.', { type: 'power', effort: 2 }],
    ),
    barsClass: 'psychic',
  },
  focus('Unique Gift', 'free', '', 'A power that you and the GM agree on.', 'It grows, as you both agree.'),
];

const MACHINE =
  'A machine: no food, sleep, air, sickness or implants, but a type B cell a week and Fix for your wounds.';

const machine = (name: string, skill: string, text: string, ...perks: Perk[]): Focus => ({
  ...focus(name, 'origin', skill, [`${text} ${MACHINE}`, { type: 'machine' }, ...perks]),
  barsClass: 'psychic',
});

const worker = machine('VI Worker Bot', 'any-skill', 'Built for a job, with +1 to one modifier.');

export const foci: Tables['foci'] = {
  title: 'Foci',
  source: 'published',
  note: 'Which foci count as combat and non-combat is Muster’s reading. Dealmaker has only its first level.',
  rows: [
    ...combat,
    ...either,
    ...nonCombat,
    ...inherent,
    machine('Android', 'any-skill', 'You pass for human.'),
    {
      ...worker,
      levels: worker.levels.map((level) => ({
        ...level,
        effects: [{ type: 'modifier', attributes: ANY, cap: 2 }],
      })),
    },
    machine('VI Vehicle Bot', 'pilot', 'Your body is a vehicle.', { type: 'vehicle' }),
  ],
};
