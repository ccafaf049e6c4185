import * as Tabs from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import type { CharacterView } from '@/server/services/character-views';
import { Ledger } from './ledger';
import { Story } from './story';

const TAB =
  '-mb-px min-h-11 border-b-2 border-current/0 font-display text-lg font-semibold text-dim data-[state=active]:border-accent data-[state=active]:text-ink';

/** The life twice over: as a story, and as the ledger behind it. A GM comes for the ledger. */
export function History({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: CharacterView;
}): ReactNode {
  return (
    <Tabs.Root
      defaultValue={character.ownerId === campaign.me.id ? 'story' : 'ledger'}
      className="panel min-w-0 pt-2 sm:pt-3"
    >
      <Tabs.List aria-label="History" className="mb-4 flex gap-6 border-b border-line">
        <Tabs.Trigger value="story" className={TAB}>
          Life story
        </Tabs.Trigger>
        <Tabs.Trigger value="ledger" className={TAB}>
          Ledger
        </Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="story">
        <Story story={character.story} />
      </Tabs.Content>
      <Tabs.Content value="ledger">
        <Ledger campaign={campaign} character={character} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
