import { named } from '@/lib/kit';
import type { Row, Tables, Trait } from './schema';

const batchOf = (batch: Trait['batch'], summaries: Record<string, string>): Trait[] =>
  Object.entries(summaries).map(([name, summary]) => ({ ...named(name), batch, summary }));

export const traits: Tables['traits'] = {
  title: 'Traits',
  source: 'published',
  rows: [
    ...batchOf('attributes', {
      Agility: 'Moving lightly, and dodging what ought to be too quick to dodge.',
      Precision: 'A steady aim and a sharp eye.',
      Strength: 'Muscle, and swinging a heavy weapon.',
      Endurance: 'Taking punishment and staying upright.',
      Enigma: 'The unexplained luck that saves heroes and villains alike.',
    }),
    ...batchOf('talents', {
      Blast: 'Shooting, with any ranged weapon.',
      Duel: 'Fighting hand to hand, or one against one.',
      Pilot: 'Handling any craft or creature that flies.',
      Fly: 'Moving through the air on wings or a flight pack, with Agility or in its place.',
      Technical: 'Mending, healing and inventing.',
    }),
    ...batchOf('identity', {
      Species: 'Your people. Its die is the species die.',
      Calling: 'What you do in life.',
      Fate: 'Your part in the story.',
      Weapon: 'Counts only when you attack with your signature weapon.',
      Armour: 'Counts only in your signature armour, or without any if that is None.',
    }),
  ],
};

const pool = (id: string, use: string): Row<'pools'> => ({ id, traits: id.split('-'), use });

export const pools: Tables['pools'] = {
  title: 'Usual pools',
  source: 'published',
  rows: [
    pool('precision-blast', 'Shooting'),
    pool('strength-duel', 'Melee'),
    pool('endurance-armour', 'Taking a hit'),
    pool('pilot-blast', 'Space battles'),
    pool('duel-blast', 'A duel with blasters'),
    pool('agility-fly', 'Aerobatics'),
    pool('technical-calling', 'Skilled work within your Calling'),
  ],
};
