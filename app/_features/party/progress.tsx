import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Progress } from '@/server/features/party/progress';
import { BroughtBadge, characterName, isHeld, memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Badge } from '../ui/badge';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { ErrorNotice } from '../ui/notice';
import { Empty } from '../ui/states';

/** Polled, since no live news is sent about a character that the member may not see. */
const POLL_MS = 5_000;

function waitOf(campaign: CampaignView, progress: Progress): { onGm: boolean; words: string } {
  const { ownerId, status, chapter, waitingRolls, openRequests, sentBack } = progress;
  const at = chapter ? `At ${chapter}` : 'Ready to submit';
  if (status === 'submitted') return { onGm: true, words: 'Submitted for approval' };
  if (isHeld(campaign, ownerId, waitingRolls))
    return { onGm: true, words: `${at}, held until the GM approves ${counted(waitingRolls, 'roll')}` };
  if (openRequests > 0)
    return { onGm: true, words: `${at}, with ${counted(openRequests, 'request')} unanswered` };
  return { onGm: false, words: sentBack ? `${at}, sent back by the GM` : at };
}

function Row({ who, badge, children }: { who: ReactNode; badge: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="space-y-1 py-2.5">
      <p className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <span className="min-w-0 font-display font-semibold">{who}</span> {badge}
      </p>
      {children}
    </li>
  );
}

function UnderWay({ campaign, progress }: { campaign: CampaignView; progress: Progress }): ReactNode {
  const { ownerId, chapterId, character } = progress;
  const { onGm, words } = waitOf(campaign, progress);
  const { chapters } = campaign.system;
  const done = chapterId ? chapters.findIndex(({ id }) => id === chapterId) : chapters.length;
  const onMe = onGm ? campaign.me.role === 'gm' : campaign.me.id === ownerId;
  const link = character && (
    <>
      {' · '}
      <Link href={`/characters/${character.id}`} className="link">
        {characterName(character)}
      </Link>{' '}
      <BroughtBadge {...character} />
    </>
  );
  return (
    <Row
      who={
        <>
          {memberName(campaign, ownerId)}
          {link}
        </>
      }
      badge={
        <Badge tone={onMe ? 'warn' : 'plain'}>
          waiting on {onMe ? 'you' : onGm ? 'the GM' : 'the player'}
        </Badge>
      }
    >
      {done >= 0 && (
        <span aria-hidden className="flex gap-0.5">
          {chapters.map(({ id }, index) => (
            <span
              key={id}
              className={`h-1 flex-1 ${index < done ? 'bg-accent' : index === done ? 'bg-accent/40' : 'bg-line'}`}
            />
          ))}
        </span>
      )}
      <p className="text-sm text-dim">{words}</p>
    </Row>
  );
}

export function ProgressPanel({ campaign }: { campaign: CampaignView }): ReactNode {
  const hearsAll = campaign.me.role === 'gm' || campaign.policy.openSheets;
  const { data, error } = useQuery(
    useTRPC().campaign.progress.queryOptions(
      { campaignId: campaign.id },
      { refetchInterval: !hearsAll && POLL_MS },
    ),
  );
  const { underWay = [], without = [], more = 0 } = data ?? {};
  const seat = ({ ownerId }: Progress): number => campaign.members.findIndex(({ id }) => id === ownerId);
  return (
    <Panel title="Still mustering">
      {!data && <ErrorNotice error={error} />}
      {data && underWay.length + without.length === 0 && (
        <Empty>
          Nobody is making a character just now. Start one, or invite a player, from the overview.
        </Empty>
      )}
      <ul className="divide-y divide-line empty:hidden">
        {underWay
          .toSorted((a, b) => seat(a) - seat(b))
          .map((progress, index) => (
            <UnderWay key={progress.character?.id ?? index} campaign={campaign} progress={progress} />
          ))}
        {without.map((id) => (
          <Row key={id} who={memberName(campaign, id)} badge={null}>
            <p className="text-sm text-dim">No character yet</p>
          </Row>
        ))}
      </ul>
      {more > 0 && (
        <p className="text-sm text-dim">And {counted(more, 'other')}, which changed less lately.</p>
      )}
    </Panel>
  );
}
