'use client';

import type { ReactNode } from 'react';
import type { HouseValues } from '@/lib/ledger/file';
import type { SystemView } from '@/server/features/rules/systems';
import { HouseRuleFields } from '../house-rules/house-rule-fields';
import { useDraft } from '../client/use-draft';
import { Banner } from '../ui/art';
import { Badge } from '../ui/badge';
import { PageHead, Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { Caveats } from '../ui/rule-notes';
import { PracticeRoom } from './practice-room';

const BACK = { href: '/', label: 'Start page' };

/** Practice for anyone, under the house rules that they choose. */
export function SystemPractice({ system }: { system: SystemView }): ReactNode {
  const [houseRules, setHouseRules] = useDraft<HouseValues>(`practice-rules:${system.id}`, {});
  return (
    <PracticeRoom
      slot={system.id}
      system={system}
      back={BACK}
      onward={{ href: '/sign-up?next=/campaigns/new', label: 'Start a campaign' }}
      rules={() => ({ system: system.id, houseRules })}
    >
      {(start) => (
        <div className="mx-auto max-w-2xl">
          <PageHead back={BACK} title={system.name}>
            <Badge tone="warn">practice</Badge> No account, and nothing leaves this browser
          </PageHead>
          <div className="space-y-4">
            <Panel title="Try a life" banner={<Banner art={system.art} />}>
              <p>{system.summary}</p>
              {start}
              <p className="text-sm text-dim">
                It follows the house rules below. You can also{' '}
                <Link href={`/systems/${system.id}`} className="link">
                  read the rules and tables
                </Link>
                .
              </p>
              <Caveats tables={system.caveats} />
            </Panel>
            <Panel title="House rules">
              <HouseRuleFields system={system} values={houseRules} onChange={setHouseRules} />
            </Panel>
          </div>
        </div>
      )}
    </PracticeRoom>
  );
}
