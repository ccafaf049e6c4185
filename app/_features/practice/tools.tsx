import { Download, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { IdentityForm } from '../character/identity-form';
import { useCommandSender } from '../character/use-command-sender';
import { useTRPCClient } from '../client/api';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';

export function Rename({ character }: { character: CharacterView }): ReactNode {
  const sender = useCommandSender(character.id);
  const trigger = (
    <Button small look="quiet">
      <Pencil /> Name and notes
    </Button>
  );
  return (
    <Modal trigger={trigger} title="Name and notes" description="These stay in this browser too.">
      {(close) => (
        <IdentityForm character={character} fields={character.editable} sender={sender} onSaved={close}>
          <CommandNotice sender={sender} />
          <Button type="submit" look="primary" className="w-full" busy={sender.busy}>
            Save
          </Button>
        </IdentityForm>
      )}
    </Modal>
  );
}

/** The one export that needs no server. */
export function DownloadFile({ character: { id } }: { character: CharacterView }): ReactNode {
  const client = useTRPCClient();
  async function save(): Promise<void> {
    const file = await client.character.file.query({ characterId: id });
    const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: 'practice.muster.json' }).click();
    URL.revokeObjectURL(href);
  }
  return (
    <Button small className="shrink-0" onClick={save}>
      <Download /> Download
    </Button>
  );
}
