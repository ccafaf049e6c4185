import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { NameChoices } from '../builder/name-choices';
import { Reveal } from '../builder/reveal';
import { CommandNotice } from '../character/command-notice';
import { IdentityForm } from '../character/identity-form';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';

export function PracticeReveal({ character }: { character: CharacterView }): ReactNode {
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
