import { useQuery } from '@tanstack/react-query';
import { ArrowRight, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { useStart } from '../character/use-start';
import { useTRPC } from '../client/api';
import { Button, ButtonLink } from '../ui/button';
import { ErrorNotice } from '../ui/notice';
import { NamedReveal } from './named-reveal';
import { ActionBar, StageTitle, type Controls } from './stage';

interface DeathStageProps {
  campaign: CampaignView;
  character: CharacterView;
  controls: Controls;
}

/** The end of a life that cannot be played: its tale, a name to remember it by, and the way to another. */
export function DeathStage({ campaign, character, controls }: DeathStageProps): ReactNode {
  const { start, busy, error } = useStart(campaign);
  const own = useQuery(useTRPC().character.list.queryOptions({ campaignId: campaign.id, mine: true }));
  const next = own.data?.items.find(
    ({ id, status, dead }) => id !== character.id && !dead && status !== 'abandoned' && status !== 'retired',
  );
  return (
    <>
      <StageTitle
        title="Died in service"
        help="This life ends here. Its story stays on the record, and it costs you no attempt."
      />
      <NamedReveal character={character} />
      <ActionBar controls={controls} status={<ErrorNotice error={error} />}>
        {next && !busy ? (
          <ButtonLink href={`/characters/${next.id}`} look="primary">
            Go to your living character <ArrowRight />
          </ButtonLink>
        ) : (
          <Button look="primary" busy={busy || controls.busy} onClick={start}>
            <Plus /> Start another character
          </Button>
        )}
      </ActionBar>
    </>
  );
}
