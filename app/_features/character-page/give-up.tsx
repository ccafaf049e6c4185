import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { CommandNotice } from '../character/command-notice';
import { useCommandSender } from '../character/use-command-sender';

const WAYS = {
  abandon: {
    verb: 'Abandon',
    description:
      'This cannot be undone. The character and its rolls stay in the GM’s view, and the next one counts as a new attempt.',
  },
  retire: {
    verb: 'Retire',
    description:
      'For one who has left the story. It stays readable, and leaves the party. The GM can bring it back, or mark it as dead.',
  },
};

export function GiveUp({
  character: { id: characterId, status, dead },
}: {
  character: CharacterView;
}): ReactNode {
  const sender = useCommandSender(characterId);
  if (status === 'abandoned' || status === 'retired' || dead) return null;
  const way = status === 'approved' ? 'retire' : 'abandon';
  const { verb, description } = WAYS[way];
  return (
    <div className="mt-6 text-center">
      <Confirm
        trigger={
          <Button small look="quiet">
            {verb} this character
          </Button>
        }
        title={`${verb} this character?`}
        description={description}
        action={`${verb} it`}
        busy={sender.busy}
        run={() => sender.send((api) => api.character[way].mutate({ characterId }))}
      >
        <CommandNotice sender={sender} />
      </Confirm>
    </div>
  );
}
