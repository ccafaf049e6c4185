import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { HOST } from '@/lib/ledger/entries';
import { allOf, counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Differences } from '@/server/features/campaign/rule-history';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { ErrorNotice } from '../ui/notice';
import { ChangedRule } from '../ui/rule-notes';
import { When } from '../ui/when';
import { CharacterLinks } from '../campaign/character-links';

const MOST_TABLES = 8;

function tablesInWords(tables: string[]): string {
  const rest = tables.length - MOST_TABLES;
  const named = rest > 1 ? [...tables.slice(0, MOST_TABLES), counted(rest, 'other')] : tables;
  return `${tables.length === 1 ? 'Table' : 'Tables'} changed: ${allOf(named)}`;
}

function Changed({
  houseRules,
  pack,
  tables,
  revision,
  ownGame,
}: Differences & { ownGame?: boolean }): ReactNode {
  const lines = [
    ...(pack && ownGame ? ['The game file changed.'] : []),
    ...(pack && !ownGame && tables.length === 0 ? ['The pack changed, but none of its tables did.'] : []),
    ...(tables.length > 0 ? [tablesInWords(tables)] : []),
    ...(revision ? ['An upgrade of Muster revised the system.'] : []),
  ];
  return (
    <ul className="space-y-1 text-sm">
      {houseRules.map((rule) => (
        <ChangedRule key={rule.name} {...rule} />
      ))}
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function OnOlderRules({ campaign }: { campaign: CampaignView }): ReactNode {
  const { data, error } = useQuery(useTRPC().campaign.olderRules.queryOptions({ campaignId: campaign.id }));
  if (!data) return <ErrorNotice error={error} />;
  if (data.length === 0) return <p className="text-sm text-dim">No character is on older rules.</p>;
  return (
    <>
      {data.map(({ hash, differences, count, characters }) => (
        <div key={hash} className="space-y-2 rounded-md border border-warn/40 bg-warn/8 p-3">
          <h3>{counted(count, 'character')} on older rules</h3>
          <CharacterLinks campaign={campaign} characters={characters} />
          {count > characters.length && <p className="text-sm">And {count - characters.length} more.</p>}
          <p className="eyebrow">Changed since</p>
          <Changed {...differences} ownGame={campaign.system.ownGame} />
        </div>
      ))}
      <p className="text-sm text-dim">
        A GM can move a character to the current rules from its page, approved or not. A retired one must be
        brought back first.
      </p>
    </>
  );
}

export function RuleHistory({ campaign }: { campaign: CampaignView }): ReactNode {
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery(
    useTRPC().campaign.ruleChanges.infiniteQueryOptions(
      { campaignId: campaign.id },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  const changes = data?.pages.flatMap(({ items }) => items) ?? [];
  return (
    <Panel title="History of the rules">
      <OnOlderRules campaign={campaign} />
      <ol aria-label="Changes" className="ml-1.5 space-y-4 border-l border-line">
        {changes.map(({ id, by, at, first, differences }) => (
          <li key={id} className="relative pl-5">
            <span className="absolute top-1 -left-[4.5px] size-2 rotate-45 bg-accent" />
            <p className="eyebrow">
              <When at={at} />
            </p>
            <p className="font-medium">
              {by === HOST ? 'Muster' : memberName(campaign, by)}{' '}
              {first ? 'began the campaign' : 'changed the rules'}
              {first && differences.houseRules.length === 0 && ' with no house rules'}
            </p>
            <Changed {...differences} ownGame={campaign.system.ownGame} />
          </li>
        ))}
      </ol>
      {hasNextPage && (
        <Button small onClick={() => fetchNextPage()}>
          Show earlier changes
        </Button>
      )}
      <ErrorNotice error={error} />
    </Panel>
  );
}
