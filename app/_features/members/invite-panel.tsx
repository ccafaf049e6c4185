import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { ErrorNotice } from '../ui/notice';
import { Empty } from '../ui/states';
import { ShareLink } from './invite-share';

export const INVITE_WORDS = 'Anyone who scans this code or opens the link can join as a player.';

/** The newest link. The members page has them all. */
export function InvitePanel({ campaignId }: { campaignId: string }): ReactNode {
  const trpc = useTRPC();
  const { data: invites, error } = useQuery(trpc.invite.get.queryOptions({ campaignId }));
  const { data: campaign } = useQuery(
    trpc.campaign.get.queryOptions({ campaignId }, { staleTime: Infinity }),
  );
  if (campaign?.archived) return null;
  const link = invites?.links[0];
  const manage = (
    <Link href={`/campaigns/${campaignId}/members`} className="link text-sm">
      Manage links
    </Link>
  );
  return (
    <Panel title="Invite players" aside={manage}>
      {invites && !link && (
        <Empty>No link is open, so nobody can join. Choose “Manage links” to make one.</Empty>
      )}
      {link ? (
        <ShareLink invites={invites} link={link} label="Invite link">
          {INVITE_WORDS}
        </ShareLink>
      ) : (
        <ErrorNotice error={error} />
      )}
    </Panel>
  );
}
