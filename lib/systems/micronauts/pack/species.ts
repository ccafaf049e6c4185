import { named } from '@/lib/kit';
import type { Species, Tables } from './schema';

type Limitation = Species['limitations'][number];

const atLeast = (trait: string, sides: number): Limitation => ({ trait, bound: 'least', sides });
const atMost = (trait: string, sides: number): Limitation => ({ trait, bound: 'most', sides });

export const species: Tables['species'] = {
  title: 'Species',
  source: 'stand-in',
  note: 'The game’s templates are lost. Acroyear and Homeworlder fit its examples; the other six are Muster’s.',
  rows: [
    {
      ...named('Acroyear'),
      summary: 'Armoured fighters who are very hard to bring down.',
      speciesDie: ['endurance', 'armour'],
      racial: ['strength', 'endurance', 'duel', 'weapon', 'armour'],
      limitations: [atLeast('endurance', 8)],
    },
    {
      ...named('Homeworlder'),
      summary: 'Quick, adaptable people around whom history seems to turn.',
      speciesDie: ['enigma', 'pilot'],
      racial: ['agility', 'precision', 'blast', 'calling', 'fate'],
      limitations: [],
    },
    {
      ...named('Glasswing'),
      summary: 'Slight, winged hunters of the high canopy.',
      speciesDie: ['agility', 'fly'],
      racial: ['agility', 'precision', 'duel', 'fly', 'weapon'],
      limitations: [atMost('strength', 8), atLeast('fly', 8)],
    },
    {
      ...named('Cogborn'),
      summary: 'Thinking machines, each built for a purpose.',
      speciesDie: ['precision', 'technical'],
      racial: ['strength', 'endurance', 'pilot', 'technical', 'calling'],
      limitations: [atMost('enigma', 6), atLeast('technical', 8)],
    },
    {
      ...named('Lumen'),
      summary: 'Living light, barely held in a body.',
      speciesDie: ['enigma', 'fate'],
      racial: ['enigma', 'blast', 'fly', 'calling', 'fate'],
      limitations: [atLeast('enigma', 10), atMost('armour', 6)],
    },
    {
      ...named('Cragback'),
      summary: 'Slow giants from a world of crushing weight.',
      speciesDie: ['strength', 'duel'],
      racial: ['strength', 'endurance', 'duel', 'technical', 'armour'],
      limitations: [atMost('agility', 6), atLeast('strength', 10), atMost('fly', 4)],
    },
    {
      ...named('Voidfarer'),
      summary: 'Nomads who are born aboard ship and seldom land.',
      speciesDie: ['blast', 'pilot'],
      racial: ['precision', 'blast', 'pilot', 'fly', 'technical'],
      limitations: [atLeast('pilot', 8)],
    },
    {
      ...named('Skulkin'),
      summary: 'Small scavengers with a knack for being elsewhere.',
      speciesDie: ['agility', 'calling'],
      racial: ['agility', 'enigma', 'technical', 'fate', 'weapon'],
      limitations: [],
    },
  ],
};
