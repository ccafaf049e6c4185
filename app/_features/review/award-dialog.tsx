import { Award } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CommandSender } from '../character/use-command-sender';
import { newOrder } from '../client/use-order';
import { ReasonForm } from './reason-form';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { useAwardFields } from './award-fields';

interface AwardProps {
  characterId: string;
  sender: CommandSender;
}

function AwardForm({ characterId, sender, onDone }: AwardProps & { onDone(): void }): ReactNode {
  const { award, fields } = useAwardFields(characterId);
  // One opening of the form makes one award, however often it is sent.
  const [order] = useState(newOrder);
  return (
    <ReasonForm
      draftKey={`award:${characterId}`}
      label="What it is for"
      action="Give the award"
      look="primary"
      sender={sender}
      give={async (reason) =>
        !!award && sender.send((api) => api.review.award.mutate({ characterId, ...award, reason, order }))
      }
      onDone={onDone}
    >
      {fields}
    </ReasonForm>
  );
}

export function AwardDialog(props: AwardProps): ReactNode {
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
      {(close) => <AwardForm {...props} onDone={close} />}
    </Modal>
  );
}
