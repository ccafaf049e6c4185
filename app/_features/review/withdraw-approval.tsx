import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { ReasonForm } from './reason-form';

interface WithdrawProps {
  character: CharacterView;
  sender: CommandSender;
}

const OF_CREATION =
  'The character leaves the party, and waits for your verdict again: you can then reject a roll, reopen a choice, return it or approve it. What play has changed comes back once it is approved.';

const OF_GROWTH =
  'The character stays in the party, on the sheet that it had before its latest growth. That waits for your verdict again: you can then reject a roll, reopen a choice or take its award back.';

export function WithdrawApproval({ character, sender }: WithdrawProps): ReactNode {
  const { id: characterId, approval: target = 0, sealedBefore } = character;
  const verdict = character.ledger[target];
  const isGrowth =
    sealedBefore > 0 && !(verdict?.kind === 'approve' && character.ledger[verdict.target]?.kind === 'bring');
  // An award since then must be taken back first.
  if (sealedBefore > target) return null;
  return (
    <Modal
      key={target}
      trigger={<Button small>Withdraw approval</Button>}
      title="Withdraw this approval?"
      description={isGrowth ? OF_GROWTH : OF_CREATION}
    >
      {(close) => (
        <ReasonForm
          draftKey={`reason:${characterId}:${target}`}
          action="Withdraw the approval"
          sender={sender}
          give={(reason) =>
            sender.send((api) => api.review.withdrawApproval.mutate({ characterId, target, reason }))
          }
          onDone={close}
        />
      )}
    </Modal>
  );
}
