import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { IdentityForm } from '../character/identity-form';
import { PortraitField } from './portrait-field';

export function IdentityEditor({
  character,
  onSaved,
}: {
  character: CharacterView;
  onSaved(): void;
}): ReactNode {
  return (
    <>
      <PortraitField character={character} />
      <IdentityForm character={character} fields={character.editable} onSaved={onSaved} />
    </>
  );
}
