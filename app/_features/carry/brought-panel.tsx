import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Fold } from '../ui/fold';
import { BroughtReport } from './brought-report';

/** For its player and the GMs. It is open for as long as a verdict is due. */
export function BroughtPanel({
  character: { id, unaccepted, status },
}: {
  character: CharacterView;
}): ReactNode {
  return (
    <section aria-label="Where it came from" className="panel">
      <Fold
        summary="Where it came from, and how its rules differ"
        open={unaccepted && status === 'submitted'}
      >
        <BroughtReport characterId={id} />
      </Fold>
    </section>
  );
}
