import type { ReactNode } from 'react';
import { CommandNotice } from '../character/command-notice';
import type { CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';

export function MarkDead({ characterId, sender }: { characterId: string; sender: CommandSender }): ReactNode {
  return (
    <Confirm
      trigger={<Button small>Mark as dead</Button>}
      title="Mark this character as dead?"
      description="It leaves the party, and its sheet and story stay on the record. Its player’s count of attempts starts afresh for the replacement. You can bring it back."
      action="Mark it as dead"
      busy={sender.busy}
      run={() => sender.send((api) => api.review.markDead.mutate({ characterId }))}
    >
      <CommandNotice sender={sender} />
    </Confirm>
  );
}
