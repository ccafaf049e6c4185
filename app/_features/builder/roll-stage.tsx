import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { batchNotation } from '@/lib/dice/notation';
import type { RollTurn } from '@/lib/views/turn';
import { Button } from '../ui/button';
import { Figures } from '../ui/figure';
import { DiceTray } from './dice-tray';
import { RollTables } from './roll-table';
import { ActionBar, Locks, type Controls } from './stage';

interface RollStageProps {
  turn: RollTurn;
  rolling: boolean;
  roll(): void;
  controls: Controls;
  /** Other ways to make the roll. */
  children: ReactNode;
}

export function RollStage({
  turn: { rolls, locks, figures },
  rolling,
  roll,
  controls,
  children,
}: RollStageProps): ReactNode {
  return (
    // The bar sticks only within this box, so it never shows before the title above it does.
    <div className="space-y-4">
      <Figures figures={figures} />
      <DiceTray rolls={rolls} rolling={rolling}>
        {children}
      </DiceTray>
      <RollTables rolls={rolls} />
      <ActionBar controls={controls} status={<Locks count={locks} />}>
        <Button
          look="primary"
          busy={controls.busy}
          aria-describedby={locks > 0 ? 'locks' : undefined}
          onClick={roll}
        >
          Roll {batchNotation(rolls)} <Dices />
        </Button>
      </ActionBar>
    </div>
  );
}
