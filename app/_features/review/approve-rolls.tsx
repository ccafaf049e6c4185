import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';

/** Approves the waiting rolls that are on screen, but not any that arrive meanwhile or have a request. */
export function ApproveRolls({
  character: { id: characterId, undisputed },
}: {
  character: CharacterView;
}): ReactNode {
  const sender = useCommandSender(characterId);
  return (
    <>
      {undisputed.length > 0 && (
        <Button
          small
          data-key="a"
          busy={sender.busy}
          onClick={() =>
            sender.send((api) => api.review.approveRolls.mutate({ characterId, targets: undisputed }))
          }
        >
          <CheckCheck /> Approve {counted(undisputed.length, 'roll')}
        </Button>
      )}
      <CommandNotice sender={sender} />
    </>
  );
}
