import { chosenAt, featureAt, scaleAt, type Feature, type Measures } from '@/lib/engine/measures';
import { MAIN_BATCHES } from './batches';
import type { Tables } from './pack/schema';
import { listOf, OWN, type RoleId } from './roles';
import { traitName } from './traits';

/** Only the player can write their own, so it is nothing to wish for. */
const roleFeature = (tables: Tables, role: RoleId): Feature =>
  featureAt(role, traitName(tables, role), [
    ...listOf(tables, role).rows,
    { id: OWN, name: 'The player’s own', off: true },
  ]);

export const measures = (tables: Tables): Measures => ({
  scales: MAIN_BATCHES.flatMap((batch) =>
    tables.traits.rows
      .filter((trait) => trait.batch === batch.id)
      .map(({ id, name }) => scaleAt(`${batch.name}: sides of the die`, `die.${id}`, `${name} die`)),
  ),
  features: [
    { ...featureAt('species', 'Species', tables.species.rows), leadsTo: chosenAt('species') },
    { ...roleFeature(tables, 'calling'), leadsTo: chosenAt('calling') },
    roleFeature(tables, 'fate'),
  ],
});
