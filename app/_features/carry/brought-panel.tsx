import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Fold } from '../ui/fold';
import { Panel } from '../ui/layout';
import { BroughtReport } from './brought-report';

/** `detailed` is for its player and the GMs. */
export function BroughtPanel({
  character,
  detailed,
}: {
  character: CharacterView;
  detailed: boolean;
}): ReactNode {
  const { id, brought, unaccepted, status } = character;
  return (
    <Panel title="Where it came from">
      <p className="text-sm">{brought}</p>
      {detailed && (
        <Fold summary="Its history, and how its rules differ" open={unaccepted && status === 'submitted'}>
          <BroughtReport characterId={id} />
        </Fold>
      )}
    </Panel>
  );
}
