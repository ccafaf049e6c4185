import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender } from '../character/use-command-sender';
import type { Edits } from '../client/use-edits';
import { Button } from '../ui/button';

export interface WordsFormProps {
  character: CharacterView;
  onSaved(): void;
}

/** Saves the texts that have been edited, unless another device has changed one meanwhile. */
export function TextsForm({
  character,
  edits,
  onSaved,
  children,
}: WordsFormProps & { edits: Edits; children: ReactNode }): ReactNode {
  const sender = useCommandSender(character.id);

  async function save(): Promise<void> {
    const texts = Object.fromEntries(Object.entries(edits.changed).map(([id, text]) => [id, text.trim()]));
    const input = { characterId: character.id, texts, seen: edits.seen };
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
      {children}
      <CommandNotice sender={sender} />
      <Button type="submit" look="primary" className="w-full" busy={sender.busy}>
        Save
      </Button>
    </form>
  );
}
