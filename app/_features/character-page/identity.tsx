import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import { Loading } from '../ui/states';
import { useUnsavedGuard } from '../ui/temporary-address';
import { IDENTITY, useTexts } from '../character/use-texts';

const IdentityEditor = deferred(
  () => import('./identity-editor').then((module) => module.IdentityEditor),
  <Loading />,
);

export function EditIdentity({ character }: { character: CharacterView }): ReactNode {
  const { changed } = useTexts(character, [...IDENTITY, ...character.editable]);
  useUnsavedGuard(changed);
  // The builder's last step already shows the unsaved edits.
  const signing = character.status === 'draft' && !character.turn;
  const trigger = (
    <Button small look="quiet">
      <Pencil /> Name and portrait{' '}
      {Object.keys(changed).length > 0 && !signing && <Badge tone="warn">unsaved edits</Badge>}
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
