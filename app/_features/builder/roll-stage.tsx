import { ArrowRight, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { batchNotation } from '@/lib/dice/notation';
import type { RollLine } from '@/lib/views/log';
import type { RollTurn } from '@/lib/views/turn';
import { allOf } from '@/lib/words';
import { Button } from '../ui/button';
import { DiceTray, type TrayRoll } from './dice-tray';
import { RollTable } from './roll-table';
import { ActionBar, type Controls } from './stage';

/** Shows each distinct table once. If there are several, all but simple target numbers start collapsed. */
function Tables({ throws }: { throws: TrayRoll[] }): ReactNode {
  const keyOf = ({ roll: { modifiers, rows } }: TrayRoll): string => JSON.stringify([modifiers, rows]);
  const firsts = throws.filter((each) => throws.find((other) => keyOf(other) === keyOf(each)) === each);
  return (
    <div>
      {firsts.map((first) => {
        const sharing = throws.filter((each) => keyOf(each) === keyOf(first));
        const table = (
          <RollTable
            key={first.roll.step}
            roll={first.roll}
            totals={sharing.flatMap(({ line }) => line?.total ?? [])}
          />
        );
        if (firsts.length === 1) return table;
        return (
          <details key={first.roll.step} open={first.roll.rows.length <= 2}>
            <summary className="py-1.5 text-sm">
              Table and odds: {allOf(sharing.map(({ roll }) => roll.name ?? roll.title))}
            </summary>
            {table}
          </details>
        );
      })}
    </div>
  );
}

interface RollStageProps {
  turn: RollTurn;
  /** The turn's rolls, once they have landed. */
  landed: RollLine[];
  roll(): void;
  proceed(): void;
  controls: Controls;
  /** What can be done about the result. */
  resultActions: ReactNode;
  /** Other ways to make the roll. */
  children: ReactNode;
}

export function RollStage({
  turn: { rolls, locks },
  landed,
  roll,
  proceed,
  controls,
  resultActions,
  children,
}: RollStageProps): ReactNode {
  const throws = rolls.map((each) => ({ roll: each, line: landed.find(({ step }) => step === each.step) }));
  const done = landed.length > 0;
  const offer = done ? resultActions : children;
  const locking = !done && locks.length > 0 && (
    <p id="locks" className="text-sm text-dim">
      Rolling locks in: {locks.join(' · ')}
    </p>
  );
  return (
    <>
      <DiceTray throws={throws} rolling={controls.busy}>
        {offer && (
          <div className="mt-2 -mb-1 flex min-h-9 flex-wrap items-center justify-center gap-x-2">{offer}</div>
        )}
      </DiceTray>
      <Tables throws={throws} />
      <ActionBar controls={done ? { ...controls, undo: null } : controls} status={locking}>
        <Button
          look="primary"
          busy={controls.busy}
          aria-describedby={locking ? 'locks' : undefined}
          onClick={done ? proceed : roll}
        >
          {done ? 'Continue' : `Roll ${batchNotation(rolls)}`}
          {done ? <ArrowRight /> : <Dices />}
        </Button>
      </ActionBar>
    </>
  );
}
