import { Traits } from '@/lib/kit';
import { counted } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { EXPERT, FREE, PSYCHIC, TRAINING } from './points';

export const levelTraits = new Traits<Tables>();

levelTraits.score({
  id: 'level',
  name: 'Level',
  effect: ({ from, to }) => (from === undefined ? undefined : `Level ${to}`),
});

export const BOOSTS = levelTraits.score({ id: 'boosts', name: 'Attribute boosts', effect: false });

const pool = (id: string, name: string) =>
  levelTraits.score({ id, name, none: 0, better: 'neither', effect: false });

/** The unspent skill points that any skill has a use for, and those that only some have. */
export const POOLS = [
  pool(FREE, 'Skill points'),
  pool(EXPERT, 'Non-combat points'),
  pool(PSYCHIC, 'Psychic points'),
  pool(TRAINING, 'Psychic Training points'),
];

export const CREDIT = levelTraits.scores({
  id: 'skill-credit',
  table: 'skills',
  none: 0,
  better: 'neither',
  effect: ({ name, to }) => (to > 0 ? `${counted(to, 'point')} towards ${name}` : undefined),
});
