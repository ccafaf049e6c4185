import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/features/character/character-views';
import { CommandNotice } from '../character/command-notice';
import { RollCard } from '../character/roll-card';
import { useCommandSender } from '../character/use-command-sender';
import { Button } from '../ui/button';

/** The rolls on which a mulligan can be taken. */
export function MulliganRolls({
  character: { id: characterId, log, mulliganable },
  onTaken,
}: {
  character: CharacterView;
  onTaken(): void;
}): ReactNode {
  const sender = useCommandSender(characterId);
  const rolls = log.filter((line) => line.kind === 'roll').filter(({ seq }) => mulliganable.includes(seq));

  async function take(target: number): Promise<void> {
    if (await sender.send((api) => api.character.mulligan.mutate({ characterId, target }))) onTaken();
  }

  return (
    <div className="divide-y divide-line *:py-3 *:first:pt-0">
      {rolls.map((line) => (
        <RollCard key={line.seq} line={line}>
          <Button small className="ml-auto" busy={sender.busy} onClick={() => take(line.seq)}>
            Mulligan this roll
          </Button>
        </RollCard>
      ))}
      <CommandNotice sender={sender} />
    </div>
  );
}
