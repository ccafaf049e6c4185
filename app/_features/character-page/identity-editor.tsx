import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { CommandNotice } from '../character/command-notice';
import { IdentityForm } from '../character/identity-form';
import { PortraitField } from './portrait-field';
import { useCommander } from '../character/use-character';

export function IdentityEditor({
  character,
  onSaved,
}: {
  character: CharacterView;
  onSaved(): void;
}): ReactNode {
  const commander = useCommander(character.id);
  return (
    <>
      <PortraitField character={character} />
      <IdentityForm character={character} fields={character.editable} commander={commander} onSaved={onSaved}>
        <CommandNotice commander={commander} />
        <Button type="submit" look="primary" className="w-full" busy={commander.busy}>
          Save
        </Button>
      </IdentityForm>
    </>
  );
}
