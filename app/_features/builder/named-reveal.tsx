import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { NameChoices } from './name-choices';
import { Reveal } from './reveal';
import { CommandNotice } from '../character/command-notice';
import { IdentityForm } from '../character/identity-form';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';

/** The biography of a life that is not submitted, with a form of its own for the name. */
export function NamedReveal({ character }: { character: CharacterView }): ReactNode {
  const sender = useCommandSender(character.id);
  return (
    <>
      <Reveal character={character} />
      <NameChoices character={character} />
      <IdentityForm character={character} sender={sender} onSaved={sender.reset}>
        <CommandNotice sender={sender} />
        <Button type="submit" className="w-full" busy={sender.busy}>
          Put the name on the sheet
        </Button>
      </IdentityForm>
    </>
  );
}
