import { phrases } from '@/lib/kit';
import { lowered, withArticle } from '@/lib/words';
import type { Batch } from './batches';

// The words of the life story. A persona has no past to roll for, so it is described as it is now.

export const kind = phrases(
  {
    Acroyear: 'an Acroyear, armoured and very hard to bring down',
    Homeworlder: 'a Homeworlder, of the people around whom history turns',
    Glasswing: 'a Glasswing, a winged hunter from the high canopy',
    Cogborn: 'one of the Cogborn, a thinking machine built for a purpose',
    Lumen: 'a Lumen, a living light barely held in a body',
    Cragback: 'a Cragback, a slow giant from a world of crushing weight',
    Voidfarer: 'a Voidfarer, born aboard ship and seldom on the ground',
    Skulkin: 'a Skulkin, a small scavenger with a knack for being elsewhere',
  },
  withArticle,
);

export const forte = phrases(
  {
    Enigma: 'a touch of the uncanny',
    Blast: 'shooting',
    Duel: 'duelling',
    Pilot: 'piloting',
    Fly: 'flying',
    Technical: 'working with machines',
    Species: 'what comes naturally',
    Calling: 'long practice',
    Weapon: 'a good weapon',
    Armour: 'a sound defence',
  },
  lowered,
);

/** Comes before the best trait of a batch. The Racial batch only adds to the others. */
export const BEST_OF: Partial<Record<Batch['id'], string>> = {
  attributes: 'Is known above all for',
  talents: 'Has a talent for',
  identity: 'In a tight spot, trusts to',
};

export const part = phrases(
  {
    Servitors: 'servitor',
    Mysterious: 'mysterious stranger',
    Honourable: 'one who keeps faith',
    Vengeful: 'avenger',
  },
  lowered,
);
