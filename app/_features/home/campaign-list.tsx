'use client';

import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import { useTRPC } from '../client/api';
import { Emblem, Scene } from '../ui/art';
import { useUnreadThreads } from '../comments/unread';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { accent, PageHead } from '../ui/layout';
import { Link } from '../ui/link';
import { Loaded } from '../ui/loaded';
import { Empty } from '../ui/states';

/**
 * Whether the inbox has anything for one campaign. It shows no count, since the inbox lists only its first few items.
 */
function Awaiting({ campaignId }: { campaignId: string }): ReactNode {
  const { data: { toReview = [], toPlay = [], offered = [] } = {} } = useQuery(
    useTRPC().inbox.get.queryOptions(),
  );
  const unread = useUnreadThreads();
  const here = (character: { campaignId: string }): boolean => character.campaignId === campaignId;
  return (
    <span className="flex flex-wrap gap-2">
      {unread.some(here) && <Badge tone="accent">new comments</Badge>}{' '}
      {[...toPlay, ...offered].some(here) && <Badge tone="accent">your move</Badge>}{' '}
      {toReview.some(here) && <Badge tone="warn">to review</Badge>}
    </span>
  );
}

export function CampaignList(): ReactNode {
  const query = useQuery(useTRPC().campaign.list.queryOptions());
  const create = (
    <ButtonLink href="/campaigns/new" look="primary">
      <Plus /> New campaign
    </ButtonLink>
  );
  return (
    <Loaded query={query}>
      {(campaigns) => (
        <>
          <PageHead title="Your campaigns" action={create} />
          {campaigns.length === 0 && (
            <Empty>None yet. Start one as its GM, or open the invite link that your GM sent you.</Empty>
          )}
          <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            {campaigns
              .toSorted((a, b) => Number(a.archived) - Number(b.archived))
              .map(({ id, name, system, role, archived, members }) => (
                <li key={id} style={accent(system.hue)}>
                  <Link
                    href={`/campaigns/${id}`}
                    className="panel isolate block h-full space-y-2 transition hover:border-accent lg:pr-56"
                  >
                    <Scene
                      art={system.art}
                      className="absolute top-0 right-0 -z-10 h-full w-1/2 rounded-r-[7px] mask-l-from-45% max-lg:opacity-40"
                    />
                    <p className="eyebrow flex items-center gap-2 text-accent">
                      <Emblem art={system.art} className="size-6" /> {system.name}
                    </p>
                    <h2 className="text-xl">{name}</h2>
                    <p className="flex flex-wrap items-center gap-2 text-sm text-dim">
                      <Badge>{role}</Badge> {archived && <Badge tone="warn">archived</Badge>}{' '}
                      {counted(members, 'member')} <Awaiting campaignId={id} />
                    </p>
                  </Link>
                </li>
              ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
