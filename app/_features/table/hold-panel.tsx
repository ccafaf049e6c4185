import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { allOf } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { useChange } from '../client/use-change';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { AwaitedList, bySeat } from './whereabouts';

/** For a GM who holds everyone at each chapter's end: who is waiting, for whom, and the ways to end the wait. */
export function HoldPanel({ campaign }: { campaign: CampaignView }): ReactNode {
  const { id: campaignId, policy, archived, me } = campaign;
  const enabled = policy.holdChapters && me.role === 'gm' && !archived;
  const { data: hold } = useQuery(useTRPC().hold.get.queryOptions({ campaignId }, { enabled }));
  const { send, busy, error } = useChange();
  if (!enabled || !hold) return null;
  const { awaited, rank, excused = [] } = hold;
  const waiting = bySeat(campaign, hold.waiting);
  const nameOf = (id: string): string => memberName(campaign, id);

  const excuseButton = (memberId: string, excuse: boolean): ReactNode => (
    <Button
      small
      look="quiet"
      className="shrink-0"
      busy={busy}
      aria-label={excuse ? `Don’t wait for ${nameOf(memberId)}` : `Wait again for ${nameOf(memberId)}`}
      onClick={() => send((api) => api.hold.excuse.mutate({ campaignId, memberId, excused: excuse }))}
    >
      {excuse ? 'Don’t wait' : 'Wait again'}
    </Button>
  );

  return (
    <Panel
      title="Keeping together"
      aside={
        <Button
          small
          look="quiet"
          busy={busy}
          onClick={() =>
            send((api) => api.campaign.update.mutate({ campaignId, policy: { holdChapters: false } }))
          }
        >
          Stop holding
        </Button>
      }
    >
      <div role="status" className="space-y-1">
        {waiting.length === 0 && (
          <p className="text-sm text-dim">
            Nobody is waiting. Whoever ends a chapter first waits there for everyone who has started a
            character.
          </p>
        )}
        {[...new Set(waiting.map(({ chapter }) => chapter))].map((ended) => {
          const names = waiting
            .filter(({ chapter }) => chapter === ended)
            .map(({ memberId }) => nameOf(memberId));
          return (
            <p key={ended}>
              {allOf(names)} {names.length === 1 ? 'is' : 'are'} waiting at the end of {ended}.
            </p>
          );
        })}
      </div>
      {awaited.length > 0 && (
        <AwaitedList campaign={campaign} awaited={awaited} action={(id) => excuseButton(id, true)} />
      )}
      {waiting.length > 0 && (
        <Button
          look="primary"
          busy={busy}
          onClick={() => send((api) => api.hold.release.mutate({ campaignId, rank }))}
        >
          <Play /> Let everyone go on
        </Button>
      )}
      {excused.map((id) => (
        <div key={id} className="flex items-center justify-between gap-3 text-sm text-dim">
          <p className="min-w-0">Nobody waits for {nameOf(id)}.</p>
          {excuseButton(id, false)}
        </div>
      ))}
      <ErrorNotice error={error} />
    </Panel>
  );
}
