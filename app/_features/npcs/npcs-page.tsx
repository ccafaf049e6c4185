'use client';

import { useInfiniteQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { NpcSummary } from '@/server/features/npcs/roster';
import { CampaignFrame } from '../campaign/campaign-frame';
import { useTRPC } from '../client/api';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Loaded } from '../ui/loaded';
import { Empty } from '../ui/states';
import { CrewForm } from './crew-form';
import { NpcActions } from './npc-actions';

const TICK = 'size-6 shrink-0 accent-accent';

interface ListProps {
  campaign: CampaignView;
  npcs: NpcSummary[];
  /** Whether the reader can select NPCs, to show, hide or dismiss them. */
  manages: boolean;
}

function List({ campaign, npcs, manages }: ListProps): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const all = npcs.map(({ id }) => id);
  const ids = all.filter((id) => ticked.includes(id));
  return (
    <>
      {manages && (
        <label className="flex min-h-9 w-fit items-center gap-3 text-sm text-dim">
          <input
            type="checkbox"
            className={TICK}
            checked={ids.length === all.length}
            onChange={({ target }) => setTicked(target.checked ? all : [])}
          />
          Tick all, or some, to show, hide or dismiss them
        </label>
      )}
      <ul className="divide-y divide-line">
        {npcs.map(({ id, name, headline, shown }) => (
          <li key={id} className="flex items-center gap-3 py-2">
            {manages && (
              <input
                type="checkbox"
                aria-label={name}
                className={TICK}
                checked={ids.includes(id)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...ids, id] : ids.filter((it) => it !== id))
                }
              />
            )}
            <Link href={`/characters/${id}`} className="group min-w-0 flex-1">
              <span className="block font-display font-semibold group-hover:underline">{name}</span>{' '}
              <span className="text-sm text-dim">{headline}</span>
            </Link>
            {campaign.me.role === 'gm' && (
              <Badge tone={shown ? 'good' : 'plain'}>{shown ? 'shown' : 'hidden'}</Badge>
            )}
          </li>
        ))}
      </ul>
      {ids.length > 0 && (
        <div className="sticky bottom-0 space-y-2 border-t border-line bg-panel py-3">
          <p className="eyebrow">{ids.length} ticked</p>
          <NpcActions
            campaignId={campaign.id}
            ids={ids}
            offered={['show', 'hide', 'dismiss']}
            onDone={() => setTicked([])}
          />
        </div>
      )}
    </>
  );
}

function Npcs({ campaign }: { campaign: CampaignView }): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  const query = useInfiniteQuery(
    useTRPC().npc.list.infiniteQueryOptions(
      { campaignId: campaign.id, dismissed },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  const isGm = campaign.me.role === 'gm';
  const acts = isGm && !campaign.archived;
  const none = isGm
    ? 'None yet. Make a contact, a rival or a whole crew.'
    : 'Nobody yet. Those whom your GM introduces appear here.';
  const toggle = isGm && (
    <Button small look="quiet" onClick={() => setDismissed(!dismissed)}>
      {dismissed ? 'Back to those in play' : 'See the dismissed'}
    </Button>
  );
  return (
    <div className={clsx('grid grid-cols-1 items-start gap-4', acts && 'lg:grid-cols-[2fr_3fr]')}>
      {acts && <CrewForm campaignId={campaign.id} topLevel={campaign.system.topLevel} />}
      <Panel title={dismissed ? 'Dismissed NPCs' : 'NPCs'} aside={toggle}>
        <Loaded query={query}>
          {({ pages }) => {
            const npcs = pages.flatMap(({ items }) => items);
            if (npcs.length > 0) return <List campaign={campaign} npcs={npcs} manages={acts && !dismissed} />;
            return (
              <Empty>{dismissed ? 'None. One that you dismiss can be brought back from here.' : none}</Empty>
            );
          }}
        </Loaded>
        {query.hasNextPage && (
          <Button small busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
            Show more
          </Button>
        )}
      </Panel>
    </div>
  );
}

export function NpcsPage({ id }: { id: string }): ReactNode {
  return <CampaignFrame id={id}>{(campaign) => <Npcs campaign={campaign} />}</CampaignFrame>;
}
