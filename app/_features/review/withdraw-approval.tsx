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

export function WithdrawApproval({ character: { id: characterId, log }, sender }: WithdrawProps): ReactNode {
  const target = log.findLastIndex(({ kind }) => kind === 'approve' || kind === 'approve-on-trust');
  return (
    <Modal
      key={target}
      trigger={<Button small>Withdraw approval</Button>}
      title="Withdraw this approval?"
      description="The character leaves the party, and waits for your verdict again: you can then reject a roll, reopen a choice, return it or approve it. What play has changed comes back once it is approved."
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
