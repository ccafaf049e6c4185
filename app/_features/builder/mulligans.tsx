import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import { ToolButton } from './stage';

const MulliganRolls = deferred(() => import('./mulligan-rolls').then((module) => module.MulliganRolls));

/** Shown only while a mulligan can be taken. */
export function Mulligans({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: CharacterView;
}): ReactNode {
  const left = campaign.policy.mulligans - campaign.me.mulligans;
  if (left <= 0 || character.mulliganable.length === 0) return null;
  const label = `Take a mulligan (${left} left)`;
  return (
    <Modal
      trigger={
        <ToolButton aria-label={label}>
          <RotateCcw /> <span className="sm:hidden">Mulligan</span>
          <span className="max-sm:hidden">{label}</span>
        </ToolButton>
      }
      title="Roll one again?"
      description={`You have ${counted(left, 'mulligan')} for the whole campaign. The old roll stays in the ledger, and the new one stands even if it is worse.`}
    >
      {(close) => <MulliganRolls character={character} onTaken={close} />}
    </Modal>
  );
}
