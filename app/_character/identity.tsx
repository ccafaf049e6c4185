import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/services/character-views';
import { Button } from '../_ui/button';
import { deferred } from '../_ui/deferred';
import { Modal } from '../_ui/modal';
import { Loading } from '../_ui/states';
import { CommandNotice } from './command-notice';
import { useCommander } from './use-character';

const IdentityForm = deferred(
  () => import('./identity-form').then((module) => module.IdentityForm),
  <Loading />,
);
const PortraitField = deferred(() => import('./portrait-field').then((module) => module.PortraitField));

export function EditIdentity({ character }: { character: CharacterView }): ReactNode {
  const commander = useCommander(character.id);
  const trigger = (
    <Button small look="quiet">
      <Pencil /> Name and portrait
    </Button>
  );
  return (
    <Modal
      trigger={trigger}
      title="Name, portrait and notes"
      description="You can change these at any time, even after approval."
    >
      {(close) => (
        <>
          <PortraitField character={character} />
          <IdentityForm
            character={character}
            fields={character.editable}
            commander={commander}
            onSaved={close}
          >
            <CommandNotice commander={commander} />
            <Button type="submit" look="primary" className="w-full" busy={commander.busy}>
              Save
            </Button>
          </IdentityForm>
        </>
      )}
    </Modal>
  );
}
