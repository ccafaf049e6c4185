import clsx from 'clsx';
import { ArrowRight, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { diceNotation } from '@/lib/dice/notation';
import type { RollLine } from '@/lib/engine/view/log';
import type { RollTurn, RollView } from '@/lib/engine/view/turn';
import { allOf } from '@/lib/words';
import { Button } from '../_ui/button';
import { Die } from '../_ui/die';
import { RollTable } from './roll-table';
import { ActionBar, type Controls } from './stage';

interface RollStageProps {
  turn: RollTurn;
  /** The turn's rolls, once they have landed. */
  landed: RollLine[];
  rolling: boolean;
  roll(): void;
  proceed(): void;
  controls: Controls;
}

/** The rolls of a batch that are made on the same table show it once. */
const tableKey = ({ modifiers, rows }: RollView): string => JSON.stringify([modifiers, rows]);

export function RollStage({
  turn: { rolls, locks },
  landed,
  rolling,
  roll,
  proceed,
  controls,
}: RollStageProps): ReactNode {
  const lineFor = ({ step }: RollView): RollLine | undefined => landed.find((line) => line.step === step);
  const tables = rolls.filter(
    (each, index) => rolls.findIndex((other) => tableKey(other) === tableKey(each)) === index,
  );
  const done = landed.length > 0;
  const locking = !done && locks.length > 0 && (
    <p id="locks" className="text-sm text-dim">
      Rolling locks in: {allOf(locks)}.
    </p>
  );
  return (
    <>
      <div className="grid gap-3 rounded-md bg-well p-4">
        <div className="flex flex-wrap justify-center gap-2 text-accent">
          {rolls.flatMap((each) =>
            each.dice.map((sides, index) => (
              <Die
                key={`${each.step} ${index}`}
                sides={sides}
                face={lineFor(each)?.faces[index]}
                className={clsx(
                  rolls.length > 4 ? 'size-10 sm:size-14' : 'size-14',
                  done ? 'animate-land' : rolling && 'animate-tumble',
                )}
              />
            )),
          )}
        </div>
        <div role="status" className="text-center empty:-mt-3">
          {done && (
            <p className="animate-reveal font-display text-lg font-semibold">
              <span className="sr-only">You rolled {allOf(landed.map(({ total }) => String(total)))}. </span>
              {landed
                .flatMap(({ effects, outcome }) => (effects.length > 0 ? effects : [outcome]))
                .map((text, index) => (
                  <span key={index} className="mx-2 inline-block">
                    {text}{' '}
                  </span>
                ))}
            </p>
          )}
        </div>
      </div>
      {tables.map((table) => (
        <RollTable
          key={table.step}
          roll={table}
          totals={rolls
            .filter((each) => tableKey(each) === tableKey(table))
            .flatMap((each) => lineFor(each)?.total ?? [])}
        />
      ))}
      <ActionBar controls={done ? { ...controls, undo: null } : controls} status={locking}>
        <Button
          look="primary"
          busy={controls.busy}
          aria-describedby={locking ? 'locks' : undefined}
          onClick={done ? proceed : roll}
        >
          {done ? 'Continue' : `Roll ${diceNotation(rolls.flatMap(({ dice }) => dice))}`}
          {done ? <ArrowRight /> : <Dices />}
        </Button>
      </ActionBar>
    </>
  );
}
