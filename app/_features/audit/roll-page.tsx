'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DiceEntry } from '@/lib/ledger/entries';
import type { AnyEntry } from '@/lib/ledger/play-entries';
import type { RollPlace } from '@/server/features/audit/rolls';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { CampaignFrame } from '../campaign/campaign-frame';
import { useTRPC } from '../client/api';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Loaded } from '../ui/loaded';
import { CheckMark } from './check-mark';
import { auditPath, queryOf } from './paths';
import { Proof } from './proof';
import { LedgerAlarm, RollItem } from './roll-item';

function Roll({ campaign, place }: { campaign: CampaignView; place: RollPlace }): ReactNode {
  const { ledgerId, seq, inPlay } = place;
  const link = (href: string, label: string): ReactNode => (
    <Link href={href} className="link py-1 text-sm">
      {label}
    </Link>
  );

  function footer(entries: readonly AnyEntry[]): ReactNode {
    const roll = entries.find((entry): entry is DiceEntry => entry.seq === seq && 'faces' in entry);
    const last = entries.at(-1);
    return (
      <div className="space-y-4">
        <p className="flex flex-wrap items-center gap-x-4 text-sm">
          <CheckMark entries={entries} place={place} />
          {!inPlay && link(`/characters/${ledgerId}`, 'Open the character')}
          {!inPlay &&
            link(
              `/check${queryOf({ character: ledgerId, seq: `${last?.seq}`, hash: last?.hash })}`,
              'Check the character',
            )}
          {link(auditPath(campaign.id) + queryOf({ step: roll?.step }), 'Other rolls of this step')}
        </p>
        {roll && <Proof roll={roll} entries={entries} />}
      </div>
    );
  }

  return (
    <Panel
      title="A roll and its proof"
      className="mx-auto max-w-2xl"
      aside={link(auditPath(campaign.id), 'All rolls')}
    >
      {!inPlay && <LedgerAlarm id={ledgerId} />}
      <div>
        <RollItem campaign={campaign} place={place} footer={footer} />
      </div>
    </Panel>
  );
}

export function RollPage({ id, ledgerId, seq }: { id: string; ledgerId: string; seq: number }): ReactNode {
  const query = useQuery(useTRPC().audit.roll.queryOptions({ campaignId: id, ledgerId, seq }));
  return (
    <CampaignFrame id={id}>
      {(campaign) => <Loaded query={query}>{(place) => <Roll campaign={campaign} place={place} />}</Loaded>}
    </CampaignFrame>
  );
}
