import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { useTRPC } from '../client/api';
import { whoIs } from '../connections/who';
import { Panel } from '../ui/layout';
import { Quote } from '../ui/notice';
import { Empty } from '../ui/states';
import { WebDrawing } from './web-drawing';

export function WebPanel({ campaign }: { campaign: CampaignView }): ReactNode {
  const { data } = useQuery(useTRPC().connection.web.queryOptions({ campaignId: campaign.id }));
  if (!data || (data.connections.length === 0 && !campaign.policy.openTable)) return null;
  const { characters, connections, more } = data;
  const nodes = characters.map(({ id, name, ownerId }) => ({ id, name: whoIs(campaign, name, ownerId) }));
  const nameOf = (id: string): string | undefined => nodes.find((node) => node.id === id)?.name;
  return (
    <Panel title="Connections">
      {connections.length === 0 ? (
        <Empty>
          None yet. On their character’s page, a player can offer another a part in one of their events.
        </Empty>
      ) : (
        <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-[2fr_3fr]">
          <WebDrawing nodes={nodes} edges={connections} />
          <ol className="space-y-4">
            {connections.map(({ id, from, to, event, line }, place) => (
              <li key={id} className="flex gap-3">
                <span
                  aria-hidden
                  className="grid size-6 shrink-0 place-items-center rounded-full border border-accent font-mono text-xs"
                >
                  {place + 1}
                </span>
                <div className="min-w-0 space-y-1">
                  <p className="font-display font-semibold">
                    {nameOf(from)} and {nameOf(to)}
                  </p>
                  <p className="text-sm text-dim">
                    From the life of {nameOf(from)}: {event}
                  </p>
                  <Quote>{line}</Quote>
                </div>
              </li>
            ))}
          </ol>
        </div>
      )}
      {more > 0 && (
        <p className="text-sm text-dim">This leaves out the oldest {counted(more, 'connection')}.</p>
      )}
    </Panel>
  );
}
