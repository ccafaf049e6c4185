import { useState, type ReactNode } from 'react';
import { sentence } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';
import type { ConnectionView } from '@/server/features/character/connection-views';
import type { CommandSender } from '../character/use-command-sender';
import { TermsIn } from '../glossary';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Select } from '../ui/field';

interface BenefitProps {
  character: CharacterView;
  connection: ConnectionView;
  /** Only for its player. */
  sender?: CommandSender;
}

function Chooser({ character, connection, sender }: Required<BenefitProps>): ReactNode {
  const [id, setId] = useState('');
  const { offers = [], closed } = character.connections?.benefits ?? {};
  if (offers.length === 0)
    return (
      <p className="text-sm text-dim">{closed ?? 'There is nothing left that a connection could raise.'}</p>
    );
  const input = { characterId: character.id, connectionId: connection.id, id };
  return (
    <form
      className="grid grid-cols-[1fr_auto] items-end gap-2 text-sm"
      onSubmit={(event) => {
        event.preventDefault();
        void sender.send((api) => api.connection.takeBenefit.mutate(input));
      }}
    >
      <Select
        label="What it taught you (house rule)"
        required
        value={id}
        onChange={({ target }) => setId(target.value)}
      >
        <option value="">Choose a benefit</option>
        {offers.map((offer) => (
          <option key={offer.id} value={offer.id}>
            {offer.label}
          </option>
        ))}
      </Select>
      <Button type="submit" look="primary" busy={sender.busy}>
        Take it
      </Button>
      <div className="col-span-2 empty:hidden *:mb-0">
        <TermsIn characterId={character.id} text={offers.find((offer) => offer.id === id)?.label ?? ''} />
      </div>
    </form>
  );
}

/** What an accepted connection has earned under the house rule, or the choice of it. */
export function Benefit({ character, connection, sender }: BenefitProps): ReactNode {
  const { benefit } = connection;
  if (!benefit)
    return (
      sender &&
      character.connections?.benefits && (
        <Chooser character={character} connection={connection} sender={sender} />
      )
    );
  const { seq: target, label, applies } = benefit;
  const waits = character.complete
    ? 'which no longer fits this life'
    : 'which waits until the life is complete';
  return (
    <div className="flex flex-wrap items-center gap-2 text-sm">
      <Badge tone="accent">house rule</Badge>
      <span>{sentence(applies ? `It earned ${label}` : `It earned ${label}, ${waits}`)}</span>
      {sender && character.complete && (character.status === 'draft' || !applies) && (
        <Button
          small
          look="quiet"
          busy={sender.busy}
          onClick={() =>
            sender.send((api) => api.connection.giveBackBenefit.mutate({ characterId: character.id, target }))
          }
        >
          Choose again
        </Button>
      )}
    </div>
  );
}
