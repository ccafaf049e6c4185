import type { ReactNode } from 'react';
import type { WriteField } from '@/lib/engine/prompts/write';
import type { CharacterView } from '@/server/features/character/character-views';
import { TextFields } from './text-fields';
import type { CommandSender } from './use-command-sender';
import { IDENTITY, useTexts } from './use-texts';

interface IdentityFormProps {
  character: CharacterView;
  /** The fields of the life's `write` steps to edit as well. */
  fields?: readonly WriteField[];
  sender: CommandSender;
  onSaved(): void;
  /** Goes before the fields. It is inside the form, so that an action bar sticks while it scrolls. */
  above?: ReactNode;
  /** Holds the submit button. */
  children: ReactNode;
}

export function IdentityForm({
  character,
  fields = [],
  sender,
  onSaved,
  above,
  children,
}: IdentityFormProps): ReactNode {
  const all = [...IDENTITY, ...fields];
  const edits = useTexts(character, all);

  async function save(): Promise<void> {
    const { name, pronouns, notes, ...texts } = edits.changed;
    const input = { characterId: character.id, name, pronouns, notes, texts, seen: edits.seen };
    if (!(await sender.send((api) => api.character.write.mutate(input)))) return;
    edits.sent();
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
      {above}
      <TextFields fields={all} edits={edits} />
      {children}
    </form>
  );
}
