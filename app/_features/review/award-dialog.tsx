import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { AwardForm } from './award-form';

interface AwardProps {
  characterId: string;
  sender: CommandSender;
}

export function AwardDialog({ characterId, sender }: AwardProps): ReactNode {
  return (
    <Modal
      trigger={
        <Button small>
          <Award /> Make an award
        </Button>
      }
      title="Make an award"
      description="It goes in the ledger with your reason. If it brings rolls or choices, the player makes them and you approve the result."
    >
      {(close) => (
        <AwardForm
          characterId={characterId}
          sender={sender}
          give={(input) => sender.send((api) => api.review.award.mutate({ characterId, ...input }))}
          onDone={close}
        />
      )}
    </Modal>
  );
}
