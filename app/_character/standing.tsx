import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/services/campaigns';
import type { CharacterView } from '@/server/services/character-views';
import { SubmissionVerdict } from '../_review/submission-verdict';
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
        ? [
            `${player} is at ${turn.chapter.title}`,
            'Rolls appear in the ledger as they land. You can review them now or later.',
          ]
        : [
            `${player} has yet to submit`,
            'The life is complete. You can review its rolls in the ledger meanwhile.',
          ];
    case 'submitted':
      return campaign.me.role === 'gm'
        ? [
            'Ready for your verdict',
            `${player} has submitted this character. Approving it covers every standing roll and fixes the sheet.`,
          ]
        : ['Waiting for your GM', 'The verdict will appear here. You can close this page and come back.'];
    case 'approved':
      return [
        'Cleared for duty',
        `${memberName(campaign, log.findLast(({ kind }) => kind === 'approve')?.by ?? '')} approved this character, and its sheet is final.`,
      ];
    case 'abandoned':
      return ['Abandoned', `${player} gave this attempt up. Its rolls stay on the record.`];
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
      {campaign.me.role === 'gm' && <SubmissionVerdict character={character} />}
    </Panel>
  );
}
