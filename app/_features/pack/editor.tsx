import type { ReactNode } from 'react';
import { findSystem } from '@/lib/systems';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { Packs } from '@/server/features/packs/packs';
import { DraftBar } from './draft-bar';
import { opensRows } from './arrangement';
import { Overview } from './overview';
import { usePlace, useShown } from './place';
import { RowPage } from './row-page';
import { TablePage } from './table-page';
import { EditingContext, useEditing, useEditor } from './use-editing';
import { usePackDraft } from './use-pack-draft';

/** The table or the row that the address names, or else `children`. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  const { workbook } = useEditor();
  const place = usePlace();
  useShown(place);
  const [table, , index] = place;
  if (typeof table !== 'string' || !workbook.nodeAt([table])) return children;
  if (typeof index !== 'number' || !workbook.rowsOf(table)[index] || !opensRows(workbook, table))
    return <TablePage key={table} table={table} />;
  return <RowPage key={`${table} ${index}`} table={table} index={index} />;
}

export function Editor({ campaign, packs }: { campaign: CampaignView; packs: Packs }): ReactNode {
  const draft = usePackDraft(campaign.id, packs);
  const editing = useEditing(campaign, packs, findSystem(campaign.system.id), draft);
  return (
    <EditingContext value={editing}>
      <fieldset disabled={campaign.archived} className="min-w-0 space-y-4">
        <Page>
          <Overview />
        </Page>
        <DraftBar />
      </fieldset>
    </EditingContext>
  );
}
