'use client';

import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { CampaignFrame } from '../campaign/campaign-frame';
import { useTRPC } from '../client/api';
import { ButtonLink } from '../ui/button';
import { PageAccent, PageHead } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Lab } from './lab';

function CampaignLab({ campaign: { id, system, houseRules } }: { campaign: CampaignView }): ReactNode {
  const query = useQuery(useTRPC().pack.get.queryOptions({ campaignId: id }));
  return (
    <Loaded query={query}>
      {({ published, version, draft }) => (
        <Lab
          system={system}
          campaignId={id}
          houseRules={houseRules}
          packs={{
            published: version > 0 || system.ownGame ? published : undefined,
            draft: draft ?? undefined,
          }}
        />
      )}
    </Loaded>
  );
}

export function CampaignLabPage({ id }: { id: string }): ReactNode {
  return (
    <CampaignFrame id={id} gmOnly>
      {(campaign) => <CampaignLab campaign={campaign} />}
    </CampaignFrame>
  );
}

/** The public lab, with the built-in tables, so that a GM can try a rule before making a campaign. */
export function LabPage(): ReactNode {
  const query = useQuery(useTRPC().system.list.queryOptions());
  const asked = useSearchParams().get('system');
  return (
    <Loaded query={query}>
      {(systems) => {
        const system = systems.find(({ id }) => id === asked) ?? systems[0];
        if (!system) return null;
        return (
          <>
            <PageAccent hue={system.hue} />
            <PageHead back={{ href: '/campaigns/new', label: 'New campaign' }} title="The lab" />
            <nav aria-label="System" className="mb-4 flex flex-wrap gap-2">
              {systems.map(({ id, name }) => (
                <ButtonLink
                  key={id}
                  small
                  href={`/lab?system=${id}`}
                  look={id === system.id ? 'primary' : 'plain'}
                  aria-current={id === system.id ? 'page' : undefined}
                >
                  {name}
                </ButtonLink>
              ))}
            </nav>
            <Lab key={system.id} system={system} houseRules={system.presets.at(-1)?.values ?? {}} />
          </>
        );
      }}
    </Loaded>
  );
}
