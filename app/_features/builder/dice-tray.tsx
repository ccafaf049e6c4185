import clsx from 'clsx';
import type { ReactNode } from 'react';
import { readingInWords } from '@/lib/dice/notation';
import { droppedIndexes } from '@/lib/dice/reading';
import { modifierOf } from '@/lib/engine/prompts/roll';
import type { RollLine } from '@/lib/views/log';
import type { RollView } from '@/lib/views/turn';
import { signed, withMinus } from '@/lib/words';
import { Die } from '../ui/die';

interface DiceProps {
  roll: RollView;
  /** Its line in the ledger, once it has landed. */
  line?: RollLine;
  /** Classes for each die. */
  look: string;
}

/** One roll's dice, with what is added to them. */
export function Dice({ roll, line, look }: DiceProps): ReactNode {
  const [modifier, times = 1] = [modifierOf(roll), roll.reading?.times];
  const dropped = droppedIndexes(line?.faces ?? [], roll.reading);
  return (
    <span className="inline-flex flex-wrap items-center gap-1 font-mono text-sm">
      {roll.dice.map((sides, index) => (
        <Die
          key={index}
          sides={sides}
          face={line?.faces[index]}
          dropped={dropped.includes(index)}
          className={look}
        />
      ))}
      {times > 1 && <span className="text-dim">×{times}</span>}
      {modifier !== 0 && <span className="text-dim">{signed(modifier)}</span>}
      {line && (modifier !== 0 || times > 1 || roll.dice.length > 1) && (
        <span className="animate-reveal whitespace-nowrap">= {withMinus(line.total)}</span>
      )}
    </span>
  );
}

export const areNamed = (rolls: readonly RollView[]): boolean =>
  rolls.length > 1 && rolls.every(({ name }) => name);

interface DiceTrayProps {
  rolls: RollView[];
  rolling: boolean;
  /** Shown under the dice. */
  children: ReactNode;
}

/** The dice that are about to be rolled. */
export function DiceTray({ rolls, rolling, children }: DiceTrayProps): ReactNode {
  const named = areNamed(rolls);
  const look = clsx(
    'text-accent',
    named || rolls.length > 4 ? 'size-8 sm:size-10' : 'size-12',
    rolling && 'animate-tumble',
  );
  return (
    <div className="rounded-md bg-well p-3">
      <ul
        className={clsx('flex flex-wrap justify-center gap-y-2 text-center', named ? 'gap-x-6' : 'gap-x-2')}
      >
        {rolls.map((roll) => (
          <li key={roll.step}>
            {named && <p className="text-sm text-dim">{roll.name}</p>}
            <Dice roll={roll} look={look} />
            {roll.reading && <p className="text-sm text-dim">{readingInWords(roll.reading)}</p>}
          </li>
        ))}
      </ul>
      {children && <div className="mt-1 -mb-1 flex min-h-9 justify-center">{children}</div>}
    </div>
  );
}
