import { named } from '@/lib/kit';
import type { Tables } from './schema';

export const dice: Tables['dice'] = {
  title: 'Dice of a batch',
  source: 'stand-in',
  note: 'The surviving rules do not list the five dice of a batch.',
  rows: [4, 6, 8, 10, 12].map((sides, index) => ({ id: `die-${index + 1}`, sides })),
};

export const downgrades: Tables['downgrades'] = {
  title: 'Downgrades',
  source: 'stand-in',
  note: 'The surviving rules do not say how far a downgraded die falls.',
  rows: [6, 8, 10, 12].map((from) => ({ id: `d${from}`, from, to: from - 2 })),
};

export const resourceRoll: Tables['resource-roll'] = {
  title: 'Resource roll',
  source: 'stand-in',
  note: 'Of rule 3.13, only the use of Enigma survives.',
  rows: [
    { id: 'calling' },
    { id: 'fate', when: 'Where your Fate applies.' },
    { id: 'enigma', when: 'When a life is at stake.' },
  ],
};

export const ranks: Tables['ranks'] = {
  title: 'Ranks of extras',
  source: 'stand-in',
  note: 'The surviving rules give an extra one or two dice, but name no ranks.',
  rows: [
    { ...named('Rabble'), dice: [4] },
    { ...named('Conscript'), dice: [6] },
    { ...named('Trooper'), dice: [8] },
    { ...named('Veteran'), dice: [8, 6] },
    { ...named('Elite'), dice: [10, 8] },
    { ...named('Champion'), dice: [12, 10] },
  ],
};
