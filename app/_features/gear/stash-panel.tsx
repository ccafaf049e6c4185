import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { ChangeNotice } from '../condition/change-notice';
import { useQuickChanges } from '../condition/use-quick-changes';
import { Panel } from '../ui/layout';
import { Link } from '../ui/link';
import { ErrorNotice } from '../ui/notice';
import { GearButtons } from './gear-buttons';
import type { ActionGroup } from './thing-form';
import { ThingList } from './thing-list';

export const keeping = (isMoney: boolean): ActionGroup => ({
  actions: [
    { title: isMoney ? 'Spend' : 'Drop or use up', move: 'drop' },
    { title: isMoney ? 'Gain' : 'Gain more', move: 'gain' },
  ],
});

/** What the party holds in common. The GM can add to it and take from it here. */
export function StashPanel({ campaignId }: { campaignId: string }): ReactNode {
  const { data: stash, error } = useQuery(useTRPC().condition.stash.queryOptions({ campaignId }));
  const changes = useQuickChanges(campaignId);
  if (!stash) return <ErrorNotice error={error} />;
  const log = (
    <Link href={`/campaigns/${campaignId}/vitals`} className="link text-sm">
      Log and undo
    </Link>
  );
  return (
    <Panel title={stash.money ? 'Stash and purse' : 'Stash'} aside={log}>
      <p className="text-sm text-dim">
        Characters put things in and take them out under Gear, on their own pages.
      </p>
      <div className="max-w-xl empty:hidden">
        <ThingList
          label="The party has"
          belongings={stash}
          changes={stash.changeable ? changes : undefined}
          actionsOn={(isMoney) => [keeping(isMoney)]}
        />
      </div>
      <GearButtons campaignId={campaignId} gear={stash} changes={changes} />
      <ChangeNotice changes={changes} />
    </Panel>
  );
}
