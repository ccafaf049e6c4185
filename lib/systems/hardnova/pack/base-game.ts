import { named } from '@/lib/kit';
import type { Row, Tables } from './schema';

export const abilities: Tables['abilities'] = {
  title: 'Abilities',
  source: 'published',
  rows: ['Fitness', 'Awareness', 'Creativity', 'Reasoning', 'Influence'].map(named),
};

const under = (ability: string, names: string): Row<'skills'>[] =>
  names.split(/,\s+/).map((name) => ({ ...named(name), ability }));

export const skills: Tables['skills'] = {
  title: 'Skills',
  source: 'reconstructed',
  note: 'Which ability governs a skill is published only for Finesse, Firearms, Melee, Street Cred and Psychokinetic Control.',
  rows: [
    ...under(
      'fitness',
      'Athletics, Brawling, Finesse, Firearms, Gunnery, Melee, Piloting (Ground), Piloting (Spacecraft), Zero-G',
    ),
    ...under('awareness', 'Gambling, Interrogation, Investigation, Tracking, Psychokinetic Control'),
    ...under('creativity', 'Crafts, Design, Disguise, Forgery, Scavenging'),
    ...under(
      'reasoning',
      `Academics, Advanced Engineering, Biomechanics, Commodities, Computers, Demolitions, Engineering,
       General Knowledge, Mechatronics, Medicine, Piloting (Starships), Scanning, Sciences, Survival`,
    ),
    ...under('influence', 'Composure, Negotiation, Performance, Seduction, Street Cred'),
  ],
};

const ofKind = (kind: Row<'gimmicks'>['kind'], names: string): Row<'gimmicks'>[] =>
  names.split(/,\s+/).map((name) => ({ ...named(name), kind }));

export const gimmicks: Tables['gimmicks'] = {
  title: 'Gimmicks',
  source: 'reconstructed',
  note: 'The names are published, but not which are beneficial and which detrimental. The book has more.',
  rows: [
    ...ofKind(
      'beneficial',
      `Military Rank, USU Authority, Planetary Authority, Elite, Wealth, Multilingual, Fame, Heightened Vision,
       Musclebound, Tolerance to Pain, Autoinjector, Toughness`,
    ),
    ...ofKind(
      'psionic',
      'Astrosense, Aurasense, Empathic Sense, Telepathic Sense, Kinetic Assault, Psychokinesis, Mental Shield',
    ),
    ...ofKind(
      'detrimental',
      'Clumsy, Weak, Disfigurement, Reduced Stamina, Addiction, Environmental Dependency',
    ),
    // The publisher's own packages buy it at the usual price.
    ...ofKind('beneficial', 'Criminal'),
  ],
};

export const health: Tables['health'] = {
  title: 'Health tracks',
  source: 'reconstructed',
  note: 'The two tracks are published, but not their length.',
  rows: [
    { ...named('Fatigue'), boxes: 5 },
    { ...named('Injury'), boxes: 5 },
  ],
};
