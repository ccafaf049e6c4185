import { chosenAt, Traits, type Named, type ScoresSpec } from '@/lib/kit';
import { allOf } from '@/lib/words';
import { batchDice, MAIN_BATCHES } from './batches';
import type { Tables } from './pack/schema';
import { traitName, traitNames, writeTraits } from './persona';
import { OWN } from './roles';

/** The dice of one kind, as `die.TRAIT` or `racial.TRAIT`. */
const diceOf = (id: string, noun: string): ScoresSpec<Tables, Named & { batch: string }> => ({
  id,
  rows: (tables) =>
    MAIN_BATCHES.flatMap((batch) =>
      tables.traits.rows
        .filter((trait) => trait.batch === batch.id)
        .map((trait) => ({ id: trait.id, name: `${trait.name} ${noun}`, batch: batch.name })),
    ),
  effect: false,
  // Any die that the pack knows. One of each to a batch, and a species' limitations, bind only character creation.
  gm({ values, tables }, trait) {
    const ladder = tables.downgrades.rows.flatMap(({ from, to }) => [from, to]);
    const allowed = [...new Set([...batchDice(tables), ...ladder])].sort((a, b) => a - b);
    return `${id}.${trait.id}` in values && { min: Math.min(...allowed), max: Math.max(...allowed), allowed };
  },
  adjust(life, trait, sides) {
    life.set(`${id}.${trait.id}`, sides);
    writeTraits(life);
  },
});

/** Only the player can write their own, so a GM cannot wish for it. */
const OWN_ROLE = { id: OWN, name: 'The player’s own', off: true };

export const traits = new Traits<Tables>();

traits.scores({ ...diceOf('die', 'die'), lab: ({ batch }) => ({ group: `${batch}: sides of the die` }) });
traits.scores(diceOf('racial', 'Racial die'));

export const SPECIES = traits.choice({
  id: 'species',
  name: 'Species',
  table: 'species',
  effect: ({ racial }, tables) => `Racial dice for ${allOf(traitNames(tables, racial))}`,
  lab: true,
  leadsTo: chosenAt('species'),
});

traits.choice({
  id: 'calling',
  rows: ({ callings }) => [...callings.rows, OWN_ROLE],
  lab: (tables) => traitName(tables, 'calling'),
  leadsTo: chosenAt('calling'),
});
traits.choice({
  id: 'fate',
  rows: ({ fates }) => [...fates.rows, OWN_ROLE],
  lab: (tables) => traitName(tables, 'fate'),
});

// A deal's own row names the dice that it places, so only a trait with several dice is worth telling.
traits.add({
  id: 'trait',
  effect: ({ id, to }, tables) =>
    String(to).includes('+') ? `${traitName(tables, id.slice('trait.'.length))} ${String(to)}` : undefined,
});
