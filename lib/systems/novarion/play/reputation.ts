import type { Field } from '@/lib/engine/play/fields';
import { sum, type Bonus } from '@/lib/kit';
import type { Choices } from '@/lib/ledger/play-entries';
import { signed } from '@/lib/words';
import type { Tables } from '../pack/schema';
import { heldReputation, REPUTATION } from '../rules/holdings';
import type { Subject } from '../rules/traits';

/** The party's Reputation with one faction. */
export interface Standing {
  id: string;
  name: string;
  value: number;
}

/** Ruling 14. Members may be pinned to different packs, so a faction that any of them is known to is listed too. */
export function standingsOf(party: readonly Subject[], tables: Tables): Standing[] {
  const held = party.flatMap((member) => REPUTATION.held(member));
  const factions = [...held.map(([faction]) => faction), ...tables.factions.rows];
  return [...new Map(factions.map(({ id, name }) => [id, name]))].map(([id, name]) => {
    const total = sum(held.flatMap(([faction, value]) => (faction.id === id ? value : [])));
    return { id, name, value: heldReputation(tables, total) };
  });
}

export const factionField = (standings: readonly Standing[], hint: string): Field => ({
  kind: 'one',
  id: 'faction',
  label: 'Faction',
  hint,
  options: [
    { id: '', label: 'None' },
    ...standings.map(({ id, name, value }) => ({ id, label: name, detail: signed(value) })),
  ],
});

export const reputationIn = (standings: readonly Standing[], { faction }: Choices): Bonus[] =>
  standings
    .filter(({ id }) => id === faction)
    .map(({ name, value }) => ({ label: `Reputation with ${name}`, value }));
