import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PhaseView } from '@/lib/views/phase';
import type { CharacterView } from '@/server/features/character/character-views';
import type { CommandSender } from '../character/use-command-sender';
import { PhaseChanges } from '../review/phase-changes';
import { Button } from '../ui/button';
import { ActionBar, StageTitle, type Controls } from './stage';

interface SubmitGrowthProps {
  character: CharacterView;
  phase: PhaseView;
  onTrust: boolean;
  sender: CommandSender;
  controls: Controls;
}

/** The end of a phase: what it comes to, and the way to make it count. */
export function SubmitGrowth({ character, phase, onTrust, sender, controls }: SubmitGrowthProps): ReactNode {
  const atOnce = onTrust && character.requests.length === 0;
  return (
    <>
      <StageTitle
        title="See how you have grown"
        help={
          atOnce
            ? 'Submitting puts this on your sheet, and seals it.'
            : 'This goes on your sheet when your GM approves it. Until then you play from the sheet as it is.'
        }
      />
      <PhaseChanges phase={phase} />
      <ActionBar controls={controls}>
        <Button
          look="primary"
          busy={sender.busy}
          onClick={() => sender.send((api) => api.character.submit.mutate({ characterId: character.id }))}
        >
          {atOnce ? 'Submit' : 'Submit to the GM'} <Send />
        </Button>
      </ActionBar>
    </>
  );
}
