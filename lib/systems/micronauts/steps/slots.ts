import type { Slot } from '@/lib/engine/prompts/assign';
import { allOf } from '@/lib/words';
import { batchDice, boundInWords, breaks, limitationsOn, type Batch } from '../batches';
import { plainText } from '../notation';
import type { Species, Trait } from '../pack/schema';
import { traitDice, traitNames, type Persona } from '../persona';

/** What the species does for a trait, which is what a player weighs in placing a die on it. */
function giftsTo({ tables }: Persona, species: Species, { id }: Trait): string[] {
  const gifts = [
    species.racial.includes(id) && 'Gets a Racial die too.',
    species.speciesDie.includes(id) && 'Takes the species die.',
    id === 'species' &&
      species.speciesDie.length > 0 &&
      `It is added to ${allOf(traitNames(tables, species.speciesDie))}.`,
  ];
  return gifts.filter((gift) => gift !== false);
}

/** A trait as a place for one of a batch's dice. */
export function slotFor(persona: Persona, species: Species, batch: Batch, trait: Trait): Slot {
  const limitations = limitationsOn(species, batch, trait);
  const notes =
    batch.id === 'racial'
      ? [`Has ${plainText(traitDice(persona, trait.id))} so far.`]
      : [...giftsTo(persona, species, trait), ...limitations.map((each) => `Must be ${boundInWords(each)}.`)];
  return {
    id: trait.id,
    label: trait.name,
    detail: [trait.summary, ...notes].join(' '),
    closed: batchDice(persona.tables).map((die) => {
      const broken = limitations.find((limitation) => breaks(die, limitation));
      return broken
        ? `${species.name} personas need ${boundInWords(broken)} in ${trait.name}, so it cannot take the D${die}.`
        : null;
    }),
  };
}
