import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { UNWRITTEN } from '@/lib/engine/prompts/write';
import type { CharacterView } from '@/server/features/character/character-views';
import { IdentityForm } from '../character/identity-form';
import type { CommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';
import { NameChoices } from './name-choices';
import { Reveal } from './reveal';
import { ActionBar, type Controls } from './stage';

interface SubmitStageProps {
  character: CharacterView;
  sender: CommandSender;
  controls: Controls;
}

/** Reveals the life, and asks for a name and for any texts that the automatic player left unwritten. */
export function SubmitStage({ character, sender, controls }: SubmitStageProps): ReactNode {
  return (
    <IdentityForm
      character={character}
      fields={character.editable.filter(({ id }) => character.texts[id] === UNWRITTEN)}
      above={<Reveal character={character} />}
      onSaved={() => sender.send((api) => api.character.submit.mutate({ characterId: character.id }))}
      ending={{
        sender,
        controls: (
          <ActionBar controls={controls} status={<NameChoices character={character} />}>
            <Button type="submit" look="primary" busy={sender.busy}>
              Submit to the GM <Send />
            </Button>
          </ActionBar>
        ),
      }}
    />
  );
}
