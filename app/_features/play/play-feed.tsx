import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { PlayView } from '@/server/features/play/feed';
import { memberName } from '../character/labels';
import { succeeds, useTRPC } from '../client/api';
import { ReasonForm } from '../review/reason-form';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Modal } from '../ui/modal';
import { Empty } from '../ui/states';
import { PlayCard } from './play-card';

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

function Reject({ campaignId, play }: { campaignId: string; play: PlayView }): ReactNode {
  const reject = useMutation(useTRPC().play.reject.mutationOptions());
  return (
    <Modal
      trigger={
        <Button small look="quiet" className="ml-auto">
          <X /> Reject
        </Button>
      }
      title="Reject this roll?"
      description="It stays in view, struck out, and whatever it changed is taken back."
    >
      {(close) => (
        <ReasonForm
          draftKey={`reason:play:${play.id}`}
          label="Reason, for the table"
          action="Reject the roll"
          sender={{ busy: reject.isPending, error: reject.error, stale: reject.data?.stale }}
          give={(reason) => succeeds(reject.mutateAsync({ campaignId, playId: play.id, reason }))}
          onDone={close}
        >
          <PlayCard play={play} />
        </ReasonForm>
      )}
    </Modal>
  );
}

export function PlayItem({ campaign, play }: { campaign: CampaignView; play: PlayView }): ReactNode {
  const { by = '', at = 0 } = play.entries.find(({ seq }) => seq === play.seq) ?? {};
  return (
    <li className="animate-arrive space-y-2 py-2.5">
      <p className="eyebrow flex flex-wrap justify-between gap-x-3">
        <span className="min-w-0">{[memberName(campaign, by), play.actor].filter(Boolean).join(' · ')}</span>
        <span className="tracking-normal">{clock.format(new Date(at))}</span>
      </p>
      <PlayCard play={play}>
        {campaign.me.role === 'gm' && !campaign.archived && !play.rejection && (
          <Reject campaignId={campaign.id} play={play} />
        )}
      </PlayCard>
    </li>
  );
}

interface FeedProps {
  campaign: CampaignView;
  /** Shows at most this many moves, and renders nothing while there are none. */
  latest?: number;
}

export function PlayFeed({ campaign, latest }: FeedProps): ReactNode {
  const feed = useInfiniteQuery(
    useTRPC().play.feed.infiniteQueryOptions(
      { campaignId: campaign.id },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  const plays = feed.data?.pages.flatMap(({ items }) => items).slice(0, latest) ?? [];
  if (latest && plays.length === 0) return null;
  const all = (
    <Link href={`/campaigns/${campaign.id}/play`} className="link text-sm">
      See them all
    </Link>
  );
  return (
    <Panel title="Rolls in play" aside={latest ? all : <span className="eyebrow">Newest first</span>}>
      {feed.data && plays.length === 0 && (
        <Empty>None yet. Whatever anyone rolls appears here for the whole table.</Empty>
      )}
      <ol className="divide-y divide-line empty:hidden">
        {plays.map((play) => (
          <PlayItem key={play.id} campaign={campaign} play={play} />
        ))}
      </ol>
      {!latest && feed.hasNextPage && (
        <Button small onClick={() => feed.fetchNextPage()}>
          Show earlier rolls
        </Button>
      )}
    </Panel>
  );
}
