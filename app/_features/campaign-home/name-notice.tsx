import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { Link } from '../ui/link';
import { Notice } from '../ui/notice';

/** Tells a member why their name has a number here. */
export function NameNotice({ campaign: { me, members } }: { campaign: CampaignView }): ReactNode {
  const { data: user } = useQuery(useTRPC().account.me.queryOptions());
  const shown = members.find(({ id }) => id === me.id)?.name;
  if (!user || !shown?.startsWith(`${user.name} (`)) return null;
  return (
    <Notice tone="info" title={`You appear here as ${shown}`}>
      <p>
        Someone in this campaign already had a name that looks like yours.{' '}
        <Link href="/account" className="link">
          Change your display name
        </Link>{' '}
        to lose the number.
      </p>
    </Notice>
  );
}
