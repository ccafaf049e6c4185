import { useState } from 'react';
import type { RollLine } from '@/lib/views/log';
import type { RollTurn, Turn } from '@/lib/views/turn';
import type { CharacterView } from '@/server/features/character/character-views';

export interface Landing {
  /** The turn to draw. */
  turn: Turn | undefined;
  landed: RollLine[];
  hold(turn: RollTurn): void;
  release(): void;
}

/** Keeps a roll's table on screen after the character has moved on, until the player has seen the dice land. */
export function useLanding({ turn, log }: CharacterView): Landing {
  const [held, setHeld] = useState<{ turn: RollTurn; from: number }>();
  const since = held
    ? log
        .slice(held.from)
        .filter(({ kind }) => !['approve-roll', 'void', 'request', 'decline'].includes(kind))
    : [];
  const landed = since.flatMap((line) =>
    line.kind === 'roll' && held?.turn.rolls.some(({ step }) => step === line.step) ? [line] : [],
  );
  // Stop showing the roll once anything else is added, such as a rejection or another tab's move.
  const showing = held && landed.length > 0 && landed.length === since.length;
  return {
    turn: showing ? held.turn : turn,
    landed: showing ? landed : [],
    hold: (rolled) => setHeld({ turn: rolled, from: log.length }),
    release: () => setHeld(undefined),
  };
}
