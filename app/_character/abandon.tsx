import type { ReactNode } from 'react';
import { Button } from '../_ui/button';
import { Modal } from '../_ui/modal';
import { CommandNotice } from './command-notice';
import { useCommander } from './use-character';

export function Abandon({ characterId }: { characterId: string }): ReactNode {
  const commander = useCommander(characterId);
  const trigger = (
    <Button small look="quiet">
      Abandon this character
    </Button>
  );
  return (
    <Modal
      trigger={trigger}
      title="Abandon this character?"
      description="This cannot be undone. The character and its rolls stay in your GM’s view, and your next one counts as a new attempt."
    >
      {(close) => (
        <div className="grid gap-3">
          <CommandNotice commander={commander} />
          <Button onClick={close}>Keep it</Button>
          <Button
            look="danger"
            busy={commander.busy}
            onClick={() => commander.send((api) => api.character.abandon.mutate({ characterId }))}
          >
            Abandon it
          </Button>
        </div>
      )}
    </Modal>
  );
}
