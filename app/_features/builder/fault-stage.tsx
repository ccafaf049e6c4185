import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { ActionBar, StageTitle, type Controls } from './stage';

interface FaultStageProps {
  fault: string;
  /** Who is looking: in practice, no GM hears of it. */
  viewer: 'player' | 'gm' | 'practice';
  controls: Controls;
}

const NEXT: Record<FaultStageProps['viewer'], string> = {
  player:
    'You did nothing wrong, and every roll is kept. Your GM has been told, and you go on from here once they have mended the game.',
  gm: 'Every roll is kept. Mend the game and publish it, and this life can go on from here.',
  practice: 'This life can go no further until the game is mended.',
};

/** In place of the next step, while a life waits for its game to be mended. */
export function FaultStage({ fault, viewer, controls }: FaultStageProps): ReactNode {
  return (
    <>
      <StageTitle title="A fault in the game" help={NEXT[viewer]} />
      <p className="rounded-md border border-line bg-well p-3 text-sm text-dim">{fault}</p>
      <ActionBar controls={controls}>
        <Button busy>
          <Hourglass /> Waiting
        </Button>
      </ActionBar>
    </>
  );
}
