import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/services/character-views';
import { Button } from '../_ui/button';
import { deferred } from '../_ui/deferred';
import { Modal } from '../_ui/modal';
import { Loading } from '../_ui/states';

const IdentityEditor = deferred(
  () => import('./identity-editor').then((module) => module.IdentityEditor),
  <Loading />,
);

export function EditIdentity({ character }: { character: CharacterView }): ReactNode {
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
      {(close) => <IdentityEditor character={character} onSaved={close} />}
    </Modal>
  );
}
