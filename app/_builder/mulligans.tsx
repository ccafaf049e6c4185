import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/services/campaigns';
import type { CharacterView } from '@/server/services/character-views';
import { CommandNotice } from '../_character/command-notice';
import { RollCard } from '../_character/roll-card';
import { useCommander } from '../_character/use-character';
import { Button } from '../_ui/button';
import { Modal } from '../_ui/modal';

/** Offered for as long as one can be taken. */
export function Mulligans({
  campaign,
  character,
}: {
  campaign: CampaignView;
  character: CharacterView;
}): ReactNode {
  const commander = useCommander(character.id);
  const left = campaign.policy.mulligans - campaign.me.mulligans;
  const rolls = character.log
    .filter((line) => line.kind === 'roll')
    .filter(({ seq }) => character.mulliganable.includes(seq));
  if (left <= 0 || rolls.length === 0) return null;
  const take = (target: number): Promise<boolean> =>
    commander.send((api) => api.character.mulligan.mutate({ characterId: character.id, target }));
  return (
    <Modal
      trigger={
        <Button small look="quiet">
          <RotateCcw /> Take a mulligan ({left} left)
        </Button>
      }
      title="Roll one again?"
      description={`You have ${counted(left, 'mulligan')} for the whole campaign. The old roll stays in the ledger, and the new one stands even if it is worse.`}
    >
      {(close) => (
        <div className="space-y-3">
          {rolls.map((line) => (
            <RollCard key={line.seq} line={line}>
              <Button small busy={commander.busy} onClick={async () => (await take(line.seq)) && close()}>
                Mulligan this roll
              </Button>
            </RollCard>
          ))}
          <CommandNotice commander={commander} />
        </div>
      )}
    </Modal>
  );
}
