import { earnsBenefits } from '@/lib/engine/benefits';
import { benefitsOnOffer, whyNoBenefit } from '@/lib/engine/character/benefit-acts';
import { replayOf } from '@/lib/engine/character/character';
import { isEventAhead } from '@/lib/engine/character/events';
import type { Benefit } from '@/lib/engine/system';
import { benefitInWords } from '@/lib/views/benefits';
import type { Impact } from '@/lib/views/impact';
import { isOwnerOrGm, type Seat } from '../../access/seats';
import type { StoredCharacter } from './stored-character';
import { accepted, type StoredConnection } from './stored-connections';

export interface ConnectionView extends StoredConnection {
  /** Set while its event, from this life, waits for an earlier step to be played again. */
  waits?: boolean;
  /** `applies` is false while the life is unfinished, or is no longer offered it. */
  benefit?: { seq: number; label: string; applies: boolean };
}

export interface ConnectionsView {
  all: ConnectionView[];
  /** Under the house rule: what a connection that has earned nothing yet could earn, or why it cannot. */
  benefits?: { offers: Benefit[]; closed?: string };
}

/** What a command would do to a character's connections. */
export function connectionStakes(
  before: StoredCharacter,
  after: StoredCharacter,
): Pick<Impact, 'connections' | 'connectionsAtRisk'> {
  const names = (connections: readonly StoredConnection[]): string[] => [
    ...new Set(accepted(connections).map(({ name }) => name || 'an unnamed recruit')),
  ];
  return {
    connections: names(before.connections.filter((each) => !after.connections.includes(each))),
    connectionsAtRisk: names(
      after.connections.filter(({ own, eventId }) => own && isEventAhead(after.character, eventId)),
    ),
  };
}

/** For a character's player and the GMs. Anyone else reads the accepted ones on its sheet. */
export function connectionsViewOf(seat: Seat, stored: StoredCharacter): ConnectionsView | undefined {
  const { character, connections, ownerId } = stored;
  if (connections.length === 0 || !isOwnerOrGm(seat, ownerId)) return undefined;
  const { benefits, game } = character.standing;
  const all = connections
    // An offer from before the table was closed waits, unseen, for it to open again.
    .filter(({ state, own }) => seat.policy.openTable || own || state !== 'offered')
    .map((each): ConnectionView => {
      const connection = {
        ...each,
        waits: each.own && !!each.event && isEventAhead(character, each.eventId),
      };
      const entry = benefits.find((taken) => taken.connection === each.id);
      if (!entry) return connection;
      const applies = replayOf(character).earned.some((earned) => earned.entry.seq === entry.seq);
      return { ...connection, benefit: { seq: entry.seq, label: benefitInWords(character, entry), applies } };
    });
  if (all.length === 0) return undefined;
  if (!earnsBenefits(game) || !all.some(({ state, benefit }) => state === 'accepted' && !benefit))
    return { all };
  const closed = whyNoBenefit(character);
  return { all, benefits: { offers: closed ? [] : benefitsOnOffer(character), closed } };
}
