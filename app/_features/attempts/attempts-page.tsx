'use client';

import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { attemptsInFull } from '@/lib/views/attempts';
import { counted } from '@/lib/words';
import type { ComparedSheet, Comparison } from '@/server/features/character/attempts/comparison';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { characterName, memberName, StatusBadge } from '../character/labels';
import { useTRPC } from '../client/api';
import { CharacterGlossary } from '../glossary';
import { SideBySide } from '../sheet/side-by-side';
import { Button } from '../ui/button';
import { PageAccent, PageHead, Panel } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { DeparturesNotice } from './departures-notice';

interface ComparedProps {
  campaign: CampaignView;
  comparison: Comparison;
  /** The links to other pages of attempts. */
  pager: ReactNode;
}

function Compared({ campaign, comparison, pager }: ComparedProps): ReactNode {
  const { subject, others, unseen, attempts, earlierDepartures } = comparison;
  const caption = ({
    attempt,
    uncounted,
    openerId,
    status,
    dead,
    refused,
    chapter,
    damaged,
  }: ComparedSheet): ReactNode => (
    <>
      <span className="mb-1 block">
        {attempts.newPlayer ? `${memberName(campaign, openerId)}, attempt` : 'Attempt'} {attempt - uncounted}
      </span>
      <StatusBadge status={status} dead={dead} refused={refused} />
      {chapter && <span className="mt-1 block">got as far as {chapter}</span>}
      {damaged && <span className="block text-bad">Its ledger cannot be read.</span>}
    </>
  );
  return (
    <div>
      <CharacterGlossary characterId={subject.id} />
      <PageAccent hue={campaign.system.hue} />
      <PageHead
        back={{ href: `/characters/${subject.id}`, label: characterName(subject) }}
        title={`Attempts by ${memberName(campaign, subject.openerId)}`}
      >
        <span>
          {characterName(subject)}: {attemptsInFull(attempts)}
        </span>
      </PageHead>
      <div className="space-y-4">
        <DeparturesNotice campaign={campaign} earlierDepartures={earlierDepartures} />
        {unseen > 0 && (
          <Notice tone="info">
            Players do not see each other’s sheets in this campaign, so this leaves out{' '}
            {counted(unseen, 'attempt')}. The GM sees them all.
          </Notice>
        )}
        <Panel title="Side by side" aside={pager}>
          <SideBySide sheets={[subject, ...others]} caption={caption} />
        </Panel>
      </div>
    </div>
  );
}

export function AttemptsPage({ id }: { id: string }): ReactNode {
  const trpc = useTRPC();
  const [page, setPage] = useState(1);
  const query = useQuery(
    trpc.attempts.compare.queryOptions({ characterId: id, page }, { placeholderData: keepPreviousData }),
  );
  const campaignId = query.data?.subject.campaignId;
  const campaignQuery = useQuery(trpc.campaign.get.queryOptions(campaignId ? { campaignId } : skipToken));
  const pages = query.data?.pages ?? 1;
  const pager = pages > 1 && (
    <div className="flex items-center gap-2 text-sm">
      <Button small disabled={page <= 1} onClick={() => setPage(page - 1)}>
        Earlier
      </Button>
      <span role="status">
        Page {page} of {pages}
      </span>
      <Button small disabled={page >= pages} onClick={() => setPage(page + 1)}>
        Later
      </Button>
    </div>
  );
  return (
    <Loaded query={query}>
      {(comparison) => (
        <Loaded query={campaignQuery}>
          {(campaign) => <Compared campaign={campaign} comparison={comparison} pager={pager} />}
        </Loaded>
      )}
    </Loaded>
  );
}
