import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import type { Edits } from '../client/use-edits';
import { Button } from '../ui/button';
import { CommandNotice } from './command-notice';
import { useCommandSender, type CommandSender } from './use-command-sender';

export interface TextsFormProps {
  character: CharacterView;
  onSaved?(): void;
  /** The label of the Save button. */
  action?: string;
  /** Takes the place of the Save button and its notice, with the sender that it reports on. */
  ending?: { sender: CommandSender; controls: ReactNode };
}

/** Saves the texts that have been edited, unless another device has changed one meanwhile. */
export function TextsForm({
  character,
  edits,
  onSaved,
  action = 'Save',
  ending,
  children,
}: TextsFormProps & { edits: Edits; children: ReactNode }): ReactNode {
  const own = useCommandSender(character.id);
  const sender = ending?.sender ?? own;

  async function save(): Promise<void> {
    const { name, pronouns, notes, ...texts } = Object.fromEntries(
      Object.entries(edits.changed).map(([id, text]) => [id, text.trim()]),
    );
    const input = { characterId: character.id, name, pronouns, notes, texts, seen: edits.seen };
    if (!(await sender.send((api) => api.character.write.mutate(input)))) return;
    edits.sent();
    onSaved?.();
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
      {ending?.controls ?? (
        <>
          <CommandNotice sender={sender} />
          <Button type="submit" look="primary" className="w-full" busy={sender.busy}>
            {action}
          </Button>
        </>
      )}
    </form>
  );
}
