import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { MemberRecord } from '@/server/features/members/member-list';
import { attemptsPath } from '../attempts/attempts-line';
import { DeparturesNotice } from '../attempts/departures-notice';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Fold } from '../ui/fold';
import { Link } from '../ui/link';
import { ErrorNotice, Notice } from '../ui/notice';
import { When } from '../ui/when';
import { MoveSeat } from './invite-seat';
import { useChange, type ChangeSender } from '../client/use-change';

interface RowProps {
  campaign: CampaignView;
  member: CampaignView['members'][number];
}

interface ActProps {
  label: string;
  title: string;
  description: string;
  action: string;
  danger?: boolean;
  call: Parameters<ChangeSender['send']>[0];
}

function Act({ label, danger, call, ...words }: ActProps): ReactNode {
  const { send, busy, error } = useChange();
  const trigger = (
    <Button small look={danger ? 'danger' : 'plain'}>
      {label}
    </Button>
  );
  return (
    <Confirm
      {...words}
      trigger={trigger}
      look={danger ? 'danger' : 'primary'}
      busy={busy}
      run={() => send(call)}
    >
      <ErrorNotice error={error} />
    </Confirm>
  );
}

function Acts({ campaign: { id: campaignId, me, archived }, member }: RowProps): ReactNode {
  const { id: memberId, name, role } = member;
  return (
    <div className="flex flex-wrap gap-2">
      {me.owns && role === 'player' && (
        <Act
          label="Make co-GM"
          title={`Make ${name} a co-GM?`}
          description="They will see every character and the private notes, give verdicts, change the settings, and invite and remove players."
          action="Make them a co-GM"
          call={(api) => api.member.setRole.mutate({ campaignId, memberId, role: 'gm' })}
        />
      )}
      {me.owns && role === 'gm' && (
        <Act
          label="Make player"
          title={`Make ${name} a player?`}
          description="They keep their characters, and their verdicts stand. Any open link to move a seat is revoked."
          action="Make them a player"
          call={(api) => api.member.setRole.mutate({ campaignId, memberId, role: 'player' })}
        />
      )}
      {me.owns && (
        <Act
          label="Hand the campaign over"
          title={`Hand the campaign to ${name}?`}
          description="You stay as a co-GM. From then on only they can change roles, archive or delete the campaign, or hand it back."
          action="Hand it over"
          call={(api) => api.campaign.handOver.mutate({ campaignId, to: memberId })}
        />
      )}
      {!archived && <MoveSeat campaignId={campaignId} member={member} />}
      <Act
        danger
        label="Remove"
        title={`Remove ${name}?`}
        description="They lose access at once, and their characters stay with you. The open invite links stop working, so that no new account of theirs can use one, and new links take their place on this page."
        action="Remove them"
        call={(api) => api.member.remove.mutate({ campaignId, memberId })}
      />
    </div>
  );
}

function OpenSeatLink({ campaign, member, until }: RowProps & { until: string }): ReactNode {
  const { send, busy, error } = useChange();
  const ids = { campaignId: campaign.id, memberId: member.id };
  return (
    <Notice tone="info">
      <p>
        A link to move this seat is open until <When at={until} />.
      </p>
      <Button small busy={busy} onClick={() => send((api) => api.invite.revokeForSeat.mutate(ids))}>
        Revoke it
      </Button>
      <ErrorNotice error={error} />
    </Notice>
  );
}

function AttemptCount({ attempts, dropped, died, firstCharacterId }: MemberRecord): ReactNode {
  const words = `${counted(attempts, 'attempt')}${dropped > 0 ? `, ${dropped} dropped` : ''}${died ? `, ${died} died in service` : ''}`;
  if (attempts < 2 || !firstCharacterId) return words;
  return (
    <Link href={attemptsPath(firstCharacterId)} className="link">
      {words}
    </Link>
  );
}

/** Only a GM has a member's `record`. */
export function MemberRow({ record, ...props }: RowProps & { record?: MemberRecord }): ReactNode {
  const { me } = props.campaign;
  const { id, name, role, owns } = props.member;
  const answersToMe = me.role === 'gm' && id !== me.id && (me.owns || role === 'player');
  return (
    <li className="space-y-1 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-2">
        <h3 className="min-w-0">{name}</h3>
        {role === 'gm' && <Badge tone="accent">{owns ? 'GM · owner' : 'co-GM'}</Badge>}
        {id === me.id && <Badge>you</Badge>}
        {record && role === 'player' && (
          <span className="ml-auto text-sm text-dim">
            <AttemptCount {...record} /> · {counted(record.mulligans, 'mulligan')}
          </span>
        )}
      </div>
      <DeparturesNotice campaign={props.campaign} earlierDepartures={record?.earlierDepartures} />
      {record?.seatLinkUntil && <OpenSeatLink {...props} until={record.seatLinkUntil} />}
      {answersToMe && (
        <Fold summary="Manage">
          <Acts {...props} />
        </Fold>
      )}
    </li>
  );
}
