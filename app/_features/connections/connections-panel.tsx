import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Panel } from '../ui/layout';
import { Modal } from '../ui/modal';
import { Loading } from '../ui/states';
import { ConnectionCard } from './connection-card';

const OfferForm = deferred(() => import('./offer-form').then((module) => module.OfferForm), <Loading />);

interface ConnectionsPanelProps {
  campaign: CampaignView;
  character: CharacterView;
}

/** A character's connections and offers, for its player to act on, and for a GM to read or end. */
export function ConnectionsPanel({ campaign, character }: ConnectionsPanelProps): ReactNode {
  const sender = useCommandSender(character.id);
  const mine = character.ownerId === campaign.me.id;
  const living = character.status !== 'abandoned' && character.status !== 'retired' && !character.dead;
  const offers = mine && living && campaign.policy.openTable && !campaign.archived;
  // All but the accepted ones are worded for the player.
  const all = character.connections?.all.filter(({ state }) => mine || state === 'accepted') ?? [];
  if (!offers && all.length === 0) return null;

  const offer = (
    <Modal
      trigger={
        <Button small>
          <Link2 /> Offer a part
        </Button>
      }
      title="Offer a part"
      description="Put another player’s character in one of your events. If they accept, it is in both stories, and the table can read it."
    >
      {(close) => <OfferForm campaign={campaign} character={character} onSent={close} />}
    </Modal>
  );
  return (
    <div id="connections" className="scroll-mt-4">
      <Panel title="Connections" aside={offers && offer}>
        {all.length === 0 ? (
          <p className="text-sm text-dim">
            How does the crew know each other? Offer another player a part in something that happened to you.
          </p>
        ) : (
          <ul className="space-y-3">
            {all.map((connection) => (
              <ConnectionCard key={connection.id} {...{ campaign, character, connection, sender, mine }} />
            ))}
          </ul>
        )}
        <CommandNotice sender={sender} />
      </Panel>
    </div>
  );
}
