import { Pencil } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { CharacterView } from '@/server/services/character-views';
import { TextFields, textsOf } from '../_builder/text-fields';
import { useDraft } from '../_client/use-draft';
import { Button } from '../_ui/button';
import { TextArea, TextField } from '../_ui/field';
import { Modal } from '../_ui/modal';
import { CommandNotice } from './command-notice';
import { useCommander, type Commander } from './use-character';

const PortraitField = dynamic(() => import('./portrait-field').then((module) => module.PortraitField));

interface IdentityFormProps {
  character: CharacterView;
  /** Texts of the life's `write` steps to edit as well. */
  fields?: readonly WriteField[];
  commander: Commander;
  onSaved(): void;
  /** Holds the submit button. */
  children: ReactNode;
}

export function IdentityForm({
  character: { id, name, pronouns, notes, texts },
  fields = [],
  commander,
  onSaved,
  children,
}: IdentityFormProps): ReactNode {
  const [draft, setDraft, discard] = useDraft(`identity:${id}:${fields.length}`, {
    name,
    pronouns,
    notes,
    texts: textsOf(fields, texts),
  });

  async function save(): Promise<void> {
    if (!(await commander.send((api) => api.character.write.mutate({ characterId: id, ...draft })))) return;
    discard();
    onSaved();
  }

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <TextField
        label="Character name"
        required
        autoComplete="off"
        value={draft.name}
        onChange={(event) => setDraft({ ...draft, name: event.target.value })}
      />
      <TextField
        label="Pronouns"
        hint="Optional."
        autoComplete="off"
        value={draft.pronouns}
        onChange={(event) => setDraft({ ...draft, pronouns: event.target.value })}
      />
      <TextArea
        label="Notes"
        hint="Optional: looks, manner, ambitions. Your GM can read them."
        value={draft.notes}
        onChange={(event) => setDraft({ ...draft, notes: event.target.value })}
      />
      <TextFields
        fields={fields}
        texts={draft.texts}
        onChange={(edited) => setDraft({ ...draft, texts: edited })}
      />
      {children}
    </form>
  );
}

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
