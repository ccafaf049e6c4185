import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { useCommander } from '../character/use-character';
import { Button } from '../ui/button';

/** Approves the waiting rolls that the GM can see: none that lands meanwhile, and none with a request. */
export function ApproveRolls({
  character: { id: characterId, undisputed },
}: {
  character: CharacterView;
}): ReactNode {
  const commander = useCommander(characterId);
  return (
    <>
      {undisputed.length > 0 && (
        <Button
          small
          data-key="a"
          busy={commander.busy}
          onClick={() =>
            commander.send((api) => api.review.approveRolls.mutate({ characterId, targets: undisputed }))
          }
        >
          <CheckCheck /> Approve {counted(undisputed.length, 'roll')}
        </Button>
      )}
      <CommandNotice commander={commander} />
    </>
  );
}
