import type { ReactNode } from 'react';
import type { CharacterView } from '@/server/services/character-views';
import { CommandNotice } from '../_character/command-notice';
import { RollCard } from '../_character/roll-card';
import { useCommander } from '../_character/use-character';
import { Button } from '../_ui/button';

/** The rolls on which a mulligan can be taken. */
export function MulliganRolls({
  character: { id: characterId, log, mulliganable },
  onTaken,
}: {
  character: CharacterView;
  onTaken(): void;
}): ReactNode {
  const commander = useCommander(characterId);
  const rolls = log.filter((line) => line.kind === 'roll').filter(({ seq }) => mulliganable.includes(seq));

  async function take(target: number): Promise<void> {
    if (await commander.send((api) => api.character.mulligan.mutate({ characterId, target }))) onTaken();
  }

  return (
    <div className="divide-y divide-line *:py-3 *:first:pt-0">
      {rolls.map((line) => (
        <RollCard key={line.seq} line={line}>
          <Button small className="ml-auto" busy={commander.busy} onClick={() => take(line.seq)}>
            Mulligan this roll
          </Button>
        </RollCard>
      ))}
      <CommandNotice commander={commander} />
    </div>
  );
}
