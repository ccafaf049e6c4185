import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { InviteLink } from '@/server/features/members/invites';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { ErrorNotice } from '../ui/notice';
import { ShareLink } from './invite-share';
import { useChange } from '../client/use-change';

interface SeatProps {
  campaignId: string;
  member: { id: string; name: string };
}

function SeatLink({ campaignId, member: { id: memberId, name } }: SeatProps): ReactNode {
  const { data: invites } = useQuery(useTRPC().invite.get.queryOptions({ campaignId }));
  const { send, busy, error } = useChange();
  const [link, setLink] = useState<InviteLink>();
  const create = (): Promise<boolean> =>
    send(async (api) => setLink(await api.invite.createForSeat.mutate({ campaignId, memberId })));
  return (
    <div className="grid grid-cols-1 gap-4">
      {link && invites ? (
        <ShareLink invites={invites} link={link} label="One-time link">
          Send it to {name} and nobody else. It is shown only now.
        </ShareLink>
      ) : (
        <Button look="primary" busy={busy} onClick={create}>
          Make the link
        </Button>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}

export function MoveSeat(props: SeatProps): ReactNode {
  return (
    <Modal
      trigger={<Button small>Move to a new account</Button>}
      title={`Move ${props.member.name} to a new account`}
      description="For a forgotten password. Whoever opens the link takes this seat, with its role and its characters, and the old account loses it. The link works once, and replaces any earlier one."
    >
      {() => <SeatLink {...props} />}
    </Modal>
  );
}
