'use client';

import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ChevronUp, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { PartyVitals, VitalsView } from '@/server/features/condition/vitals';
import { CampaignFrame } from '../campaign/campaign-frame';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Loaded } from '../ui/loaded';
import { Empty } from '../ui/states';
import { ChangeLog } from './change-log';
import { ChangeNotice } from './change-notice';
import { QuickMoves } from './quick-move';
import { useQuickChanges } from './use-quick-changes';
import { VitalsBody } from './vitals-body';

function Card({ campaign, vitals }: { campaign: CampaignView; vitals: VitalsView }): ReactNode {
  const { id, name, npc, ownerId, tracks, changeable } = vitals;
  const changes = useQuickChanges(campaign.id, id);
  const [open, setOpen] = useState(false);
  return (
    <section aria-label={name} className={clsx('panel min-w-0 space-y-3 p-3!', open && 'sm:col-span-2')}>
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <h2 className="truncate text-lg leading-tight">
            <Link href={`/characters/${id}`} className="hover:underline">
              {name}
            </Link>
          </h2>
          <p className="truncate text-xs text-dim">
            {npc ? 'NPC' : memberName(campaign, ownerId)}
            {vitals.brought && ' · brought in'}
          </p>
        </div>
        {changeable && tracks.length > 0 && (
          <Button
            small
            look="quiet"
            aria-expanded={open}
            aria-label={`Buttons for ${name}`}
            onClick={() => setOpen(!open)}
          >
            {open ? <ChevronUp /> : <SlidersHorizontal />}
          </Button>
        )}
      </div>
      {tracks.length === 0 && (
        <p className="text-sm text-dim">Nothing to track until the GM adds a counter.</p>
      )}
      <VitalsBody vitals={vitals} changes={changes} compact={!open} />
    </section>
  );
}

function Everyone({ campaign, party }: { campaign: CampaignView; party: PartyVitals }): ReactNode {
  const changes = useQuickChanges(campaign.id);
  const { characters, moves, more } = party;
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_20rem]">
      <div className="min-w-0 space-y-4">
        {moves.length > 0 && (
          <section aria-label="For everyone" className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
            <h2 className="eyebrow">For everyone</h2>
            <QuickMoves moves={moves} changes={changes} />
          </section>
        )}
        <ChangeNotice changes={changes} />
        {characters.length === 0 && <Empty>Once a character is approved, its vitals are here, live.</Empty>}
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-3">
          {characters.map((vitals) => (
            <Card key={vitals.id} campaign={campaign} vitals={vitals} />
          ))}
        </div>
        {more > 0 && <p className="text-sm text-dim">Not shown: {counted(more, 'more character')}.</p>}
      </div>
      <Panel title="Log" aside={<span className="eyebrow">Newest first</span>}>
        <ChangeLog campaign={campaign} />
      </Panel>
    </div>
  );
}

export function VitalsPage({ id }: { id: string }): ReactNode {
  const query = useQuery(useTRPC().condition.party.queryOptions({ campaignId: id }));
  return (
    <CampaignFrame id={id}>
      {(campaign) => (
        <Loaded query={query}>{(party) => <Everyone campaign={campaign} party={party} />}</Loaded>
      )}
    </CampaignFrame>
  );
}
