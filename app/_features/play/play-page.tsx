'use client';

import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { allOf } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { CampaignFrame } from '../campaign/campaign-frame';
import { useTRPC } from '../client/api';
import { Select } from '../ui/field';
import { Panel } from '../ui/layout';
import { Notice } from '../ui/notice';
import { ExtrasPanel } from './extras-panel';
import { PlayFeed } from './play-feed';
import { Roller } from './roller';

const SUFFIXES = { character: '', npc: ' (NPC)', 'hidden-npc': ' (hidden NPC)', extras: ' (extras)' };

function Rolling({ campaign: { id: campaignId, me } }: { campaign: CampaignView }): ReactNode {
  const { data: actors } = useQuery(useTRPC().play.actors.queryOptions({ campaignId }));
  const isGm = me.role === 'gm';
  const [{ chosen, first }, setChoice] = useState<{ chosen?: string; first?: string }>({});
  const choose = (id: string, move?: string): void => setChoice({ chosen: id, first: move });
  if (!actors) return null;
  const actorId = chosen === undefined && !isGm ? actors[0]?.id : actors.find(({ id }) => id === chosen)?.id;
  const screened = actors.some(({ id, kind }) => id === actorId && kind === 'hidden-npc');
  const owing = actors.filter(({ due }) => due.length > 0);
  return (
    <div className="min-w-0 space-y-4">
      {isGm && <ExtrasPanel campaignId={campaignId} choose={choose} />}
      <Panel title="Roll">
        {owing.length > 0 && (
          <Notice tone="warn" title="Still to be rolled">
            {owing.map(({ id, name, due }) => (
              <button
                key={id}
                type="button"
                className="link block min-h-6 text-left"
                onClick={() => choose(id)}
              >
                {name}: {allOf(due)}
              </button>
            ))}
          </Notice>
        )}
        {actors.length > 0 ? (
          <Select label="Roll as" value={actorId ?? ''} onChange={({ target }) => choose(target.value)}>
            <option value="">{isGm ? 'The GM' : 'Yourself'}</option>
            {actors.map(({ id, name, kind }) => (
              <option key={id} value={id}>
                {name + SUFFIXES[kind]}
              </option>
            ))}
          </Select>
        ) : (
          <p className="text-sm text-dim">
            Once a character is approved, its own rolls are offered here too.
          </p>
        )}
        {screened && <p className="text-sm text-dim">This NPC is hidden, so only GMs see its rolls.</p>}
        <Roller campaignId={campaignId} actorId={actorId} screened={screened} first={first} />
      </Panel>
    </div>
  );
}

export function PlayPage({ id }: { id: string }): ReactNode {
  return (
    <CampaignFrame id={id}>
      {(campaign) => (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
          {!campaign.archived && <Rolling campaign={campaign} />}
          <PlayFeed campaign={campaign} />
        </div>
      )}
    </CampaignFrame>
  );
}
