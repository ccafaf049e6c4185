import { useState } from 'react';
import type { LogLine } from '@/lib/views/log';
import type { Landed } from '@/lib/views/result';
import type { RollTurn } from '@/lib/views/turn';

/** A roll that this page has asked for. `from` is the length of the log before it. */
interface Asked {
  turn: RollTurn;
  from: number;
}

/** The kinds of entry that leave a result as it was. */
const ASIDES: LogLine['kind'][] = ['approve-roll', 'void', 'request', 'decline'];

/** Nothing once the life has anything more, such as an answer, a rejection or another tab's move. */
function landedOf({ turn, from }: Asked, log: readonly LogLine[]): Landed[] {
  const since = log.slice(from).filter(({ kind }) => !ASIDES.includes(kind));
  const landed = turn.rolls.flatMap((roll) => {
    const line = since.find((each) => each.kind === 'roll' && each.step === roll.step);
    return line?.kind === 'roll' ? { roll, line } : [];
  });
  return landed.length === since.length ? landed : [];
}

export interface Landing {
  /** The latest rolls, until the life moves on. */
  landed: Landed[];
  /** Call it before sending a roll, since the character that comes back no longer has the roll's table. */
  expect(turn: RollTurn, from: number): void;
}

export function useLanding(log: readonly LogLine[]): Landing {
  // The earlier result stays on screen while the next dice are in the air.
  const [asked, setAsked] = useState<Asked[]>([]);
  return {
    landed: asked.map((each) => landedOf(each, log)).find((landed) => landed.length > 0) ?? [],
    expect: (turn, from) =>
      setAsked((before) => [{ turn, from }, ...before.filter((each) => each.from < from).slice(0, 1)]),
  };
}
