import { named } from '@/lib/kit';
import type { Attribute, Effect, Focus, Perk, Tables } from './schema';

const origin = (name: string, text: string, perks: Perk[], effects: Effect[] = []): Focus => ({
  ...named(name),
  use: 'origin',
  levels: [{ text, perks, effects }],
});

const strong = (...attributes: Attribute[]): Effect[] => [{ type: 'modifier', attributes, cap: 3 }];

export const species: Tables['species'] = {
  title: 'Aliens and metahumans',
  source: 'stand-in',
  note: 'Muster’s own, each built from the benefits that Stars Without Number offers for aliens.',
  rows: [
    origin(
      'Karrak',
      'An alien of shell and temper: base armour class 16, claws like a monoblade sword, and +1 to attack.',
      [
        { type: 'armour-class', base: 16 },
        { type: 'natural-weapon', name: 'Claws', weapon: 'medium-advanced-weapon' },
        { type: 'attack-bonus', amount: 1 },
      ],
    ),
    {
      ...origin(
        'Oolith',
        'An alien colony of small minds, with 1 more Effort and +1 to the WIS modifier. You must become a Psychic, whole or partial.',
        [{ type: 'effort', amount: 1 }],
        strong('wis'),
      ),
      needsClass: 'psychic',
    },
    {
      ...origin('Sivvet', 'A slight, six-limbed alien who walks on walls and ceilings.', []),
      skills: ['sneak'],
    },
    {
      ...origin('Mirrorkin', 'An alien who can wear the shape of anyone it has studied.', []),
      skills: ['perform', 'talk'],
    },
    origin(
      'Anvilborn',
      'A metahuman bred for crushing gravity: a full first hit die, and +1 to the STR or CON modifier.',
      [{ type: 'full-hit-die' }],
      strong('str', 'con'),
    ),
    {
      ...origin(
        'Hullchild',
        'A metahuman bred for the outside of ships, whom vacuum and radiation do not harm.',
        [],
      ),
      skills: ['fix', 'pilot'],
    },
    origin(
      'Lantern-eyed',
      'A metahuman who sees a moment ahead: Oracle with 1 Effort, and +1 to the DEX or INT modifier.',
      [{ type: 'power', effort: 1, techniques: ['oracle'] }],
      strong('dex', 'int'),
    ),
  ],
};

export const vehicles: Tables['vehicles'] = {
  title: 'Vehicle bodies',
  source: 'published',
  rows: [
    { ...named('Hovercycle'), armour: 3, hitPoints: 10 },
    { ...named('Gravcar'), armour: 4, hitPoints: 25 },
  ],
};
