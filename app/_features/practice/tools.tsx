import { Download, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { IdentityForm } from '../character/identity-form';
import { useTRPCClient } from '../client/api';
import { saveFile } from '../client/save-file';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';

export function Rename({ character }: { character: CharacterView }): ReactNode {
  const trigger = (
    <Button small look="quiet">
      <Pencil /> Name and notes
    </Button>
  );
  return (
    <Modal trigger={trigger} title="Name and notes" description="These stay in this browser too.">
      {(close) => <IdentityForm character={character} fields={character.editable} onSaved={close} />}
    </Modal>
  );
}

/** The one export that needs no server. */
export function DownloadFile({ character: { id } }: { character: CharacterView }): ReactNode {
  const client = useTRPCClient();
  async function save(): Promise<void> {
    const file = await client.character.file.query({ characterId: id });
    saveFile('practice.muster.json', new Blob([JSON.stringify(file)], { type: 'application/json' }));
  }
  return (
    <Button small className="shrink-0" onClick={save}>
      <Download /> Download
    </Button>
  );
}
