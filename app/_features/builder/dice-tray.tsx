import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { readingInWords } from '@/lib/dice/notation';
import { droppedIndexes } from '@/lib/dice/reading';
import { modifierOf } from '@/lib/engine/prompts/roll';
import type { RollLine } from '@/lib/views/log';
import type { RollView } from '@/lib/views/turn';
import { allOf, signed } from '@/lib/words';
import { Die } from '../ui/die';

/** A roll, and its line in the ledger once it has landed. */
export interface TrayRoll {
  roll: RollView;
  line?: RollLine;
}

const resultOf = ({ effects, outcome }: RollLine): string =>
  effects.length > 0 ? effects.join(' · ') : outcome;

function Dice({ roll, line, rolling, size }: TrayRoll & { rolling: boolean; size: string }): ReactNode {
  const [modifier, times = 1] = [modifierOf(roll), roll.reading?.times];
  const dropped = droppedIndexes(line?.faces ?? [], roll.reading);
  return (
    <div className="flex flex-wrap items-center justify-center gap-1">
      {roll.dice.map((sides, index) => (
        <Die
          key={index}
          sides={sides}
          face={line?.faces[index]}
          dropped={dropped.includes(index)}
          className={clsx('text-accent', size, line ? 'animate-land' : rolling && 'animate-tumble')}
        />
      ))}
      {times > 1 && <span className="font-mono text-dim">×{times}</span>}
      {modifier !== 0 && <span className="font-mono text-dim">{signed(modifier)}</span>}
      {line && (modifier !== 0 || times > 1 || roll.dice.length > 1) && (
        <span className="animate-reveal font-mono">= {line.total}</span>
      )}
      {roll.reading && <p className="w-full text-center text-sm text-dim">{readingInWords(roll.reading)}</p>}
    </div>
  );
}

interface DiceTrayProps {
  throws: TrayRoll[];
  rolling: boolean;
  /** Shown under the dice and their result. */
  children: ReactNode;
}

export function DiceTray({ throws, rolling, children }: DiceTrayProps): ReactNode {
  const lines = throws.flatMap(({ line }) => line ?? []);
  const named = throws.length > 1 && throws.every(({ roll }) => roll.name);
  const tray = useRef<HTMLDivElement>(null);
  const landed = lines.length > 0;
  // Scroll to the result, since the sticky Roll button can be pressed while the dice are off screen.
  useEffect(() => {
    if (landed) tray.current?.scrollIntoView({ block: 'nearest' });
  }, [landed]);
  return (
    <div ref={tray} className="rounded-md bg-well p-3">
      {named ? (
        <ul className="flex flex-wrap justify-center gap-y-3 text-center">
          {throws.map((each) => (
            <li
              key={each.roll.step}
              className={clsx('w-1/2 space-y-1 px-1', throws.length === 4 ? 'sm:w-1/4' : 'sm:w-1/3')}
            >
              <p className="text-sm text-dim">{each.roll.name}</p>
              <Dice {...each} rolling={rolling} size={each.roll.dice.length > 1 ? 'size-8' : 'size-11'} />
              <p className="min-h-5 text-sm font-semibold">
                {each.line && <span className="animate-reveal">{resultOf(each.line)}</span>}
              </p>
            </li>
          ))}
        </ul>
      ) : (
        <div className="flex flex-wrap justify-center gap-2">
          {throws.map((each) => (
            <Dice
              key={each.roll.step}
              {...each}
              rolling={rolling}
              size={throws.length > 4 ? 'size-10 sm:size-14' : 'size-14'}
            />
          ))}
        </div>
      )}
      <div role="status" className={named ? 'sr-only' : 'text-center'}>
        {landed && (
          <p className="mt-2 animate-reveal font-display text-lg font-semibold">
            <span className="sr-only">You rolled {allOf(lines.map(({ total }) => String(total)))}. </span>
            {lines.map((line) => (
              <span key={line.seq} className="mx-2 inline-block">
                {resultOf(line)}{' '}
              </span>
            ))}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}
