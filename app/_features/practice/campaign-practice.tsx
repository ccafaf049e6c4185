'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { rulesInForce } from '@/lib/engine/house-rules';
import { useTRPC, useTRPCClient } from '../client/api';
import { Banner } from '../ui/art';
import { Badge } from '../ui/badge';
import { PageHead, Panel } from '../ui/layout';
import { Loaded } from '../ui/loaded';
import { Caveats, HouseRules } from '../ui/rule-notes';
import { PracticeRoom } from './practice-room';

/** Practice for a member, under the campaign's house rules and tables. */
export function CampaignPractice({ campaignId }: { campaignId: string }): ReactNode {
  const client = useTRPCClient();
  const query = useQuery(useTRPC().campaign.get.queryOptions({ campaignId }));
  const href = `/campaigns/${campaignId}`;
  return (
    <Loaded query={query}>
      {({ name, system, houseRules, rulesHash, me }) => (
        <PracticeRoom
          slot={me.id}
          system={system}
          rulesHash={rulesHash}
          back={{ href, label: name }}
          onward={{ href, label: 'Back to the campaign' }}
          rules={() => client.campaign.rules.query({ campaignId })}
        >
          {(start) => (
            <div className="mx-auto max-w-2xl">
              <PageHead back={{ href, label: name }} title={system.name}>
                <Badge tone="warn">practice</Badge> Under this campaign’s rules
              </PageHead>
              <Panel title="Try a life first" banner={<Banner art={system.art} />}>
                <p>
                  A practice character stays in this browser. Nobody else sees it, it counts as no attempt,
                  and it cannot be submitted.
                </p>
                {start}
                <h3 className="eyebrow mb-2 border-t border-line pt-4">House rules</h3>
                <HouseRules rules={rulesInForce(system.houseRules, houseRules)} />
                <Caveats tables={system.caveats} />
              </Panel>
            </div>
          )}
        </PracticeRoom>
      )}
    </Loaded>
  );
}
