'use client';

import { useInfiniteQuery } from '@tanstack/react-query';
import { ChartColumn, Download, FileSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { CampaignFrame } from '../campaign/campaign-frame';
import { useTRPC } from '../client/api';
import { Button, ButtonLink } from '../ui/button';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { ErrorNotice } from '../ui/notice';
import { Empty, Loading } from '../ui/states';
import { CheckMark } from './check-mark';
import { Filters } from './filters';
import { auditPath, queryOf, rollPath } from './paths';
import { LedgerAlarm, RollItem } from './roll-item';
import { useFilter } from './use-filter';

function Rolls({ campaign }: { campaign: CampaignView }): ReactNode {
  const [filter] = useFilter();
  const rolls = useInfiniteQuery(
    useTRPC().audit.rolls.infiniteQueryOptions(
      { campaignId: campaign.id, ...filter },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  const places = rolls.data?.pages.flatMap(({ items }) => items) ?? [];
  const characters = new Set(places.filter(({ inPlay }) => !inPlay).map(({ ledgerId }) => ledgerId));
  return (
    <Panel title="Rolls" aside={<span className="eyebrow">Newest first</span>}>
      <ErrorNotice error={rolls.error} />
      {[...characters].map((id) => (
        <LedgerAlarm key={id} id={id} />
      ))}
      {rolls.isPending && <Loading />}
      {rolls.data && places.length === 0 && (
        <Empty>
          {queryOf(filter)
            ? 'No roll fits these filters. Loosen one, or clear them.'
            : 'None yet. Start a character or roll in play, and each roll appears here as it lands.'}
        </Empty>
      )}
      <ol aria-label="Rolls" className="divide-y divide-line empty:hidden">
        {places.map((place) => (
          <li key={`${place.ledgerId} ${place.seq}`} className="py-3">
            <RollItem
              campaign={campaign}
              place={place}
              footer={(entries) => (
                <p className="flex items-center gap-3 text-xs">
                  <CheckMark entries={entries} place={place} />
                  <Link href={rollPath(campaign.id, place)} className="link py-1">
                    See the proof
                  </Link>
                </p>
              )}
            />
          </li>
        ))}
      </ol>
      {rolls.hasNextPage && (
        <Button small busy={rolls.isFetchingNextPage} onClick={() => rolls.fetchNextPage()}>
          Show earlier rolls
        </Button>
      )}
    </Panel>
  );
}

function Finder({ campaign }: { campaign: CampaignView }): ReactNode {
  const [filter, setFilter] = useFilter();
  const { id, me, policy } = campaign;
  const clear = (
    <button type="button" className="link min-h-6 text-sm" onClick={() => setFilter({})}>
      Clear the filters
    </button>
  );
  return (
    <div className="lg:sticky lg:top-4">
      <Panel title="Find rolls" aside={queryOf(filter) && clear}>
        <Filters campaign={campaign} />
        {me.role !== 'gm' && !policy.openSheets && (
          <p className="text-sm text-dim">
            You see your own characters’ rolls, and everyone’s rolls in play.
          </p>
        )}
        <div className="flex flex-wrap gap-2 *:grow">
          <ButtonLink small href={`${auditPath(id)}/luck${queryOf({ player: filter.player })}`}>
            <ChartColumn /> Luck report
          </ButtonLink>
          <ButtonLink small href={`/api/campaigns/${id}/rolls.csv${queryOf(filter)}`} download>
            <Download /> Download CSV
          </ButtonLink>
          <ButtonLink small href="/check">
            <FileSearch /> Check a character file
          </ButtonLink>
        </div>
      </Panel>
    </div>
  );
}

export function AuditPage({ id }: { id: string }): ReactNode {
  return (
    <CampaignFrame id={id}>
      {(campaign) => (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[20rem_1fr]">
          <Finder campaign={campaign} />
          <Rolls campaign={campaign} />
        </div>
      )}
    </CampaignFrame>
  );
}
