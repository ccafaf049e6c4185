import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { CommandNotice } from '../character/command-notice';
import { IdentityForm } from '../character/identity-form';
import { PortraitField } from './portrait-field';
import { useCommandSender } from '../character/use-command-sender';

export function IdentityEditor({
  character,
  onSaved,
}: {
  character: CharacterView;
  onSaved(): void;
}): ReactNode {
  const sender = useCommandSender(character.id);
  return (
    <>
      <PortraitField character={character} />
      <IdentityForm character={character} fields={character.editable} sender={sender} onSaved={onSaved}>
        <CommandNotice sender={sender} />
        <Button type="submit" look="primary" className="w-full" busy={sender.busy}>
          Save
        </Button>
      </IdentityForm>
    </>
  );
}
