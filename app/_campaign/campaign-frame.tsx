import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import { useTRPC } from '../_client/api';
import { Badge } from '../_ui/badge';
import { PageAccent, PageHead } from '../_ui/layout';
import { Link } from '../_ui/link';
import { Loaded } from '../_ui/loaded';
import { Notice } from '../_ui/notice';
import { DeadEnd } from '../_ui/states';

const PAGES = [
  { path: '', label: 'Overview' },
  { path: '/party', label: 'Party' },
  { path: '/npcs', label: 'NPCs' },
  { path: '/play', label: 'Play' },
  { path: '/audit', label: 'Audit' },
  { path: '/members', label: 'Members' },
  { path: '/pack', label: 'Tables', gmOnly: true },
  { path: '/lab', label: 'Lab', gmOnly: true },
  { path: '/settings', label: 'Settings', gmOnly: true },
];

function Nav({ campaign: { id, me } }: { campaign: CampaignView }): ReactNode {
  const current = usePathname().split('/')[3] ?? '';
  return (
    <nav
      aria-label="Campaign"
      className="mb-4 flex flex-wrap gap-x-4 border-b border-line sm:mb-6 sm:gap-x-6"
    >
      {PAGES.filter(({ gmOnly }) => !gmOnly || me.role === 'gm').map(({ path, label }) => {
        const here = path.slice(1) === current;
        return (
          <Link
            key={path}
            href={`/campaigns/${id}${path}`}
            aria-current={here ? 'page' : undefined}
            className={clsx(
              '-mb-px flex min-h-10 items-center border-b-2 font-display text-sm font-semibold sm:text-base',
              here ? 'border-accent' : 'border-current/0 text-dim hover:text-ink',
            )}
          >
            {label}
          </Link>
        );
      })}
    </nav>
  );
}

interface FrameProps {
  id: string;
  gmOnly?: boolean;
  children(campaign: CampaignView): ReactNode;
}

/** What every page of a campaign stands in. */
export function CampaignFrame({ id, gmOnly, children }: FrameProps): ReactNode {
  const query = useQuery(useTRPC().campaign.get.queryOptions({ campaignId: id }));
  return (
    <Loaded query={query}>
      {(campaign) => {
        const isGm = campaign.me.role === 'gm';
        if (gmOnly && !isGm)
          return <DeadEnd title="For the GM only" message="Only the GM can open this page." />;
        return (
          <>
            <PageAccent hue={campaign.system.hue} />
            <PageHead back={{ href: '/', label: 'Campaigns' }} title={campaign.name}>
              <Badge tone="accent">{campaign.system.name}</Badge>{' '}
              {isGm ? 'You are the GM' : 'You are a player'}
            </PageHead>
            <Nav campaign={campaign} />
            {campaign.archived && (
              <div className="mb-4">
                <Notice tone="info">This campaign is archived. It can be read, but not played.</Notice>
              </div>
            )}
            {children(campaign)}
          </>
        );
      }}
    </Loaded>
  );
}
