'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { useCrew } from '../crew/use-crew';
import { ButtonLink } from '../ui/button';
import { PageAccent } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Loading } from '../ui/states';
import { TableView } from './table-view';

/** Takes away the site's header, which has the viewer's own inbox, and scales the page to the screen. */
const WHOLE_SCREEN = `
  body > :is(header, aside) { display: none }
  body > main { max-width: none !important; padding: 0 !important }
  @media (min-width: 64em) { html { font-size: max(12px, min(100vw / 90, 100vh / 52)) } }`;

function Screen({ campaign }: { campaign: CampaignView }): ReactNode {
  const crew = useCrew(campaign);
  if (crew) return <TableView campaign={campaign} crew={crew} />;
  if (campaign.policy.openTable) return <Loading />;
  return (
    <section className="panel mx-3 mt-24 max-w-lg space-y-4 sm:mx-auto">
      <h1 className="text-2xl">This table is closed</h1>
      <p>
        The crew’s lives and rolls appear here when a GM turns on “Open table” in the campaign’s settings.
      </p>
      <ButtonLink href="/">Go to the start page</ButtonLink>
    </section>
  );
}

/** The crew's lives side by side, for a shared screen or a stream. */
export function TablePage({ id }: { id: string }): ReactNode {
  const query = useQuery(useTRPC().campaign.get.queryOptions({ campaignId: id }));
  return (
    <>
      <style>{WHOLE_SCREEN}</style>
      <Loaded query={query}>
        {(campaign) => (
          <>
            <PageAccent hue={campaign.system.hue} />
            <Screen campaign={campaign} />
          </>
        )}
      </Loaded>
    </>
  );
}
