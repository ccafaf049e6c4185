import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { NameChoices } from './name-choices';
import { Reveal } from './reveal';
import { IdentityForm } from '../character/identity-form';

/** The biography of a life that is not submitted, with a form of its own for the name. */
export function NamedReveal({ character }: { character: CharacterView }): ReactNode {
  return (
    <>
      <Reveal character={character} />
      <NameChoices character={character} />
      <IdentityForm character={character} action="Put the name on the sheet" />
    </>
  );
}
