import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import type { CharacterView } from '@/server/services/character-views';

import { Panel } from '../_ui/layout';
import { memberName } from './labels';

function describe(
  campaign: CampaignView,
  { status, turn, ownerId, log }: CharacterView,
): [title: string, text: string] {
  const player = memberName(campaign, ownerId);
  switch (status) {
    case 'draft':
      return turn
        ? [`${player} is at ${turn.chapter.title}`, 'Rolls appear in the ledger as they land.']
        : [`${player} has yet to submit`, 'The life is complete, and its rolls are in the ledger.'];
    case 'submitted':
      return campaign.me.role === 'gm'
        ? [
            'Ready for your verdict',
            `${player} has submitted this character. Approving it covers every standing roll and fixes the sheet.`,
          ]
        : ['Waiting for your GM', 'The verdict will appear here. You can close this page and come back.'];
    case 'approved': {
      const gm = log.findLast(({ kind }) => kind === 'approve')?.by;
      const approved = gm
        ? `${memberName(campaign, gm)} approved this character`
        : 'This character was approved on trust';
      return ['Cleared for duty', `${approved}, and its sheet is final.`];
    }
    case 'retired':
      return ['Retired', 'This character has left the party. Its sheet stays on the record.'];
    case 'abandoned':
      return ['Abandoned', 'This attempt was given up. Its rolls stay on the record.'];
  }
}

/** Where a character stands, for anyone who is not building it just now. */
export function Standing({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: CharacterView;
}): ReactNode {
  const [title, text] = describe(campaign, character);
  return (
    <Panel title={title}>
      <p role="status" className="text-dim">
        {text}
      </p>
    </Panel>
  );
}
