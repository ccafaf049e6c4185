import type { ReactNode } from 'react';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { CharacterView } from '@/server/services/character-views';
import { TextFields, textsOf } from '../_builder/text-fields';
import { useDraft } from '../_client/use-draft';
import { TextArea, TextField } from '../_ui/field';
import type { Commander } from './use-character';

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
