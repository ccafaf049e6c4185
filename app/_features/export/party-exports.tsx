import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { Panel } from '../ui/layout';
import { Downloads, pdfFiles } from './downloads';

/** Hidden from a player who can see only their own sheets, and exports those from each character's page. */
export function PartyExports({ campaign: { id, me, policy } }: { campaign: CampaignView }): ReactNode {
  if (me.role !== 'gm' && !policy.openSheets) return null;
  const base = `/api/campaigns/${id}/export`;
  return (
    <Panel title="Export the party">
      <p className="text-sm text-dim">
        Every approved sheet in one file to print, or a row each for a spreadsheet. Neither holds anyone’s
        notes.
      </p>
      <Downloads files={{ ...pdfFiles(base), 'Spreadsheet (CSV)': `${base}/csv` }} />
    </Panel>
  );
}
