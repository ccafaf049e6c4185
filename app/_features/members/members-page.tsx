'use client';

import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { CampaignFrame } from '../campaign/campaign-frame';
import { CharacterLinks } from '../campaign/character-links';
import { InviteLinks } from './invite-links';
import { MemberRow } from './member-row';
import { useLeavingChange } from '../client/use-change';

function Leave({ campaign: { id: campaignId, me } }: { campaign: CampaignView }): ReactNode {
  const { send, busy, error } = useLeavingChange();
  return (
    <Panel title="Leaving">
      <p className="text-sm text-dim">
        {me.owns
          ? 'You own this campaign. To leave it, first hand it to another member.'
          : 'Your characters stay with the GM. An invite link brings you back, as a player, to those that are still yours.'}
      </p>
      {!me.owns && (
        <Confirm
          trigger={
            <Button small look="danger">
              Leave the campaign
            </Button>
          }
          title="Leave this campaign?"
          description="You will no longer see it or your characters. If you come back, the attempts and mulligans that you have used still count."
          action="Yes, I am leaving"
          busy={busy}
          run={() => send((api) => api.member.leave.mutate({ campaignId }))}
        >
          <ErrorNotice error={error} />
        </Confirm>
      )}
    </Panel>
  );
}

function Members({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, me, members, archived } = campaign;
  const isGm = me.role === 'gm';
  const { data, error } = useQuery(useTRPC().member.list.queryOptions(isGm ? { campaignId } : skipToken));
  const records = new Map(data?.members.map((record) => [record.id, record]));
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
      <div className="min-w-0 space-y-4">
        <Panel
          title="At the table"
          aside={<span className="eyebrow">{counted(members.length, 'member')}</span>}
        >
          <ul className="divide-y divide-line">
            {members.map((member) => (
              <MemberRow
                key={member.id}
                campaign={campaign}
                member={member}
                record={records.get(member.id)}
              />
            ))}
          </ul>
          <ErrorNotice error={error} />
        </Panel>
        {data && data.unplayed.length > 0 && (
          <Panel title="Characters without a player">
            <p className="text-sm text-dim">
              Their players have gone. Open one to hand it over, or to end it.
            </p>
            <CharacterLinks campaign={campaign} characters={data.unplayed} />
          </Panel>
        )}
      </div>
      <div className="min-w-0 space-y-4">
        {isGm && !archived && <InviteLinks campaignId={campaignId} />}
        <Leave campaign={campaign} />
      </div>
    </div>
  );
}

export function MembersPage({ id }: { id: string }): ReactNode {
  return <CampaignFrame id={id}>{(campaign) => <Members campaign={campaign} />}</CampaignFrame>;
}
