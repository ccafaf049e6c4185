import { named } from '@/lib/kit';
import type { Row, Tables } from './schema';

const role = (name: string, applies: string): Row<'callings'> => ({
  ...named(name),
  applies,
  labels: name.includes('/') ? name.split('/').map(named) : [],
});

export const callings: Tables['callings'] = {
  title: 'Callings',
  source: 'published',
  rows: [
    role('Warrior/Dog Soldier', 'In a fight, and in anything to do with military routine.'),
    role('Mechanic', 'Mainly with Technical, for work on a machine.'),
    role('Healer', 'With Technical, for treating the sick and wounded.'),
    role(
      'Hotshot/Flyboy',
      'Mainly with Pilot, or with Fly where that fits better. Also with Technical, for work on spacecraft and anything else built to fly.',
    ),
    role(
      'Prince/Princess',
      'For raising any resource that your species could supply, and perhaps for knowing the realm that you will inherit.',
    ),
    role(
      'Servitors',
      'For raising resources on your liege’s authority. Also with Technical, for healing anyone of your liege’s species.',
    ),
    {
      ...role(
        'Bodyguard',
        'In any fight to defend those you have sworn to guard. Should they be killed, the GM downgrades your Fate.',
      ),
      move: 'downgrade-fate',
    },
    role('Rogue/Master Thief', 'For all of a thief’s trade: locks, walls, pockets and the like.'),
    {
      ...role(
        'Mentor/Shadow Priest',
        'For remembering or unearthing lost lore and legend. You can also lend your Enigma dice to another persona’s pool.',
      ),
      move: 'lend-enigma',
    },
    role(
      'Hunter/Tracker',
      'You can live off the wilds. With Precision, for trailing a person; with Technical, for tracing a ship; and with Enigma, if the GM agrees, for a hunch.',
    ),
  ],
};

export const fates: Tables['fates'] = {
  title: 'Fates',
  source: 'published',
  rows: [
    role('Hero/Heroine', 'In a rescue, or in a fight with an Archvillain.'),
    role('Sidekick', 'While you help a friend, who need not be a Hero.'),
    role('Antihero', 'While you look after your own interests, if the GM agrees.'),
    role(
      'Lover',
      'While you rescue the one you love or they rescue you, and at any moment when they are in immediate danger.',
    ),
    role(
      'Seducer/Seductress',
      'For a seduction, which another player is free to refuse, and for getting away in a chase.',
    ),
    role(
      'Mysterious',
      'When personas or the GM’s characters go along with a plan that you have not explained.',
    ),
    role('Honourable/Vengeful', 'While you press hard for what your code of honour demands.'),
    role('Outcast', 'Against anyone of your own species.'),
    {
      ...role('Villain/Archvillain', 'Against Heroes.'),
      labels: [
        named('Villain'),
        {
          ...named('Archvillain'),
          note: 'You can also roll Fate-Enigma to escape certain death.',
          move: 'escape',
        },
      ],
    },
    role('Comic Relief', 'When what you do or say gets a real laugh from a player. The GM judges the laugh.'),
    role('Victim', 'In any pool you like. In return, the GM will make you suffer, and not fairly.'),
  ],
};
