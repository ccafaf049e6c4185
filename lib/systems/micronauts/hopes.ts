import { numberIn } from '@/lib/engine/life';
import { best, good, hopesOf, taughtOf, type Hope } from '@/lib/kit';
import type { Tables } from './pack/schema';

/** Its `skills` are traits. */
interface Role extends Hope {
  calling: string;
  weapon?: 'melee' | 'blast';
}

const HOPES: Role[] = [
  {
    id: 'pilot',
    name: 'a pilot',
    skills: ['pilot'],
    also: ['precision', 'blast'],
    calling: 'hotshot-flyboy',
  },
  { id: 'medic', name: 'a medic', skills: ['technical'], also: ['precision'], calling: 'healer' },
  { id: 'engineer', name: 'an engineer', skills: ['technical'], also: ['precision'], calling: 'mechanic' },
  {
    id: 'duellist',
    name: 'a duellist',
    skills: ['duel'],
    also: ['strength', 'weapon'],
    calling: 'warrior-dog-soldier',
    weapon: 'melee',
  },
  {
    id: 'sharpshooter',
    name: 'a sharpshooter',
    skills: ['blast'],
    also: ['precision', 'weapon'],
    calling: 'warrior-dog-soldier',
    weapon: 'blast',
  },
  {
    id: 'bodyguard',
    name: 'a bodyguard',
    skills: ['endurance'],
    also: ['duel', 'armour'],
    calling: 'bodyguard',
  },
  { id: 'thief', name: 'a thief', skills: ['agility'], also: ['technical'], calling: 'rogue-master-thief' },
  { id: 'scout', name: 'a scout', skills: ['precision'], also: ['technical'], calling: 'hunter-tracker' },
  { id: 'mystic', name: 'a mystic', skills: ['enigma'], also: ['fate'], calling: 'mentor-shadow-priest' },
];

/** One of the two largest dice of a batch. */
const ABLE = 10;

export const hopes = hopesOf<Tables, Role>({
  hopes: HOPES,
  skills: (tables) => tables.traits.rows,
  cameTrue: ({ skills, calling }, { values }) =>
    values.calling === calling && skills.some((id) => numberIn(values, `die.${id}`) >= ABLE),
  fit({ name, skills, also = [], calling, weapon }, { step, offer, tables }) {
    if (step === 'calling') return offer === calling && best(`The Calling of ${name}.`);
    if (step === 'weapon') return offer === weapon && best(`The weapon of ${name}.`);
    if (step.startsWith('assign/')) {
      if (skills.includes(offer)) return best(`The main trait of ${name}: give it a large die.`);
      return (offer === 'calling' || also.includes(offer)) && good(`Useful to ${name}.`);
    }
    const species = step === 'species' && tables.species.rows.find(({ id }) => id === offer);
    const gifts = species && taughtOf(tables.traits.rows, skills, [...species.racial, ...species.speciesDie]);
    return gifts && best(`Has an extra die in ${gifts}.`);
  },
});
