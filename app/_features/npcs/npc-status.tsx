import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { Panel } from '../ui/layout';
import { NpcActions } from './npc-actions';

interface NpcStatusProps {
  campaign: CampaignView;
  character: CharacterView;
}

export function NpcStatus({ campaign, character: { id, npc, status, attempt } }: NpcStatusProps): ReactNode {
  const hidden = npc === 'hidden';
  const dismissed = status === 'retired';
  const dropped = ` Before it, ${counted(attempt - 1, 'life', 'lives')} missed what the GM had asked for, or died.`;
  return (
    <Panel
      title={`${dismissed ? 'A dismissed' : 'An'} NPC, ${hidden ? 'hidden from' : 'shown to'} the players`}
    >
      <p className="text-dim">
        The automatic player lived this life, with the server’s dice.{attempt > 1 && dropped}
        {hidden && ' Rolls made for it now stay behind the GM’s screen.'}
      </p>
      {campaign.me.role === 'gm' && !campaign.archived && (
        <NpcActions
          campaignId={campaign.id}
          ids={[id]}
          offered={[hidden ? 'show' : 'hide', ...(dismissed ? [] : ['dismiss' as const])]}
        />
      )}
    </Panel>
  );
}
