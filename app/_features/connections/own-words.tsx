import { PenLine, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import { Loading } from '../ui/states';

const LinesForm = deferred(() => import('./lines-form').then((module) => module.LinesForm), <Loading />);
const ContactsForm = deferred(
  () => import('./contacts-form').then((module) => module.ContactsForm),
  <Loading />,
);

/** The buttons with which a player adds to the story. */
export function OwnWords({ character }: { character: CharacterView }): ReactNode {
  if (character.story.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-2">
      <Modal
        trigger={
          <Button small>
            <PenLine /> Add your own lines
          </Button>
        }
        title="Your own lines"
        description="Say how it really was. A line goes in the story and on the sheet, and changes no number."
      >
        {(close) => <LinesForm character={character} onSaved={close} />}
      </Modal>
      <Modal
        trigger={
          <Button small>
            <Users /> Name contacts
          </Button>
        }
        title="People you know"
        description="Their names go on the sheet. You can change them at any time."
      >
        {(close) => <ContactsForm character={character} onSaved={close} />}
      </Modal>
    </div>
  );
}
