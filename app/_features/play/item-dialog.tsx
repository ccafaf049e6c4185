import { useState, type ReactNode } from 'react';
import type { SheetItem } from '@/lib/engine/sheet';
import type { MoveView } from '@/server/features/play/moves';
import { ActionBar } from '../builder/stage';
import type { Side } from '../sheet/roll-buttons';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { ChoicesForm } from './choices-form';
import type { Chosen, Rolling } from './use-roll';

export interface Opened {
  item: SheetItem;
  opener: HTMLElement;
  side: Side;
}

interface ItemDialogProps extends Opened {
  rolling: Rolling;
  move?: MoveView;
  busy: boolean;
  /** What lies behind the item, if it is one of the sheet's. */
  behind: ReactNode;
  roll(chosen: Chosen): void;
  close(): void;
}

const SIDES: [Side, name: string, description: string][] = [
  ['options', 'Roll', 'Change anything, see the odds, and roll.'],
  ['behind', 'What lies behind', 'What it means, and what led to it.'],
];

/** An item's second gesture: its roll with every choice open, or its meaning and history. */
export function ItemDialog({
  item,
  opener,
  rolling,
  move,
  busy,
  behind,
  roll,
  close,
  ...first
}: ItemDialogProps): ReactNode {
  const [side, setSide] = useState(move ? first.side : 'behind');
  const [problem, setProblem] = useState<string>();
  const { label, total, value } = item;
  const figure = total === undefined ? value : `${value}, total ${total}`;
  const notice = problem && (
    <Notice tone="bad" urgent>
      {problem}
    </Notice>
  );
  return (
    <Dialog
      title={value === undefined ? label : `${label}: ${figure}`}
      description={SIDES.find(([id]) => id === side)?.[2] ?? ''}
      opener={opener}
      close={close}
    >
      {move && behind && (
        <div role="radiogroup" aria-label="Show" className="mb-4 flex gap-1.5">
          {SIDES.map(([id, name]) => (
            <label key={id} className="option tile flex-1 flex-row px-3 text-sm font-medium">
              <input type="radio" name="side" checked={id === side} onChange={() => setSide(id)} />
              {name}
            </label>
          ))}
        </div>
      )}
      {side === 'behind' && behind}
      {move && (
        <div hidden={side !== 'options'} className="[&_.sticky]:-bottom-3">
          <ChoicesForm
            {...rolling}
            move={move}
            given={item.roll?.choices}
            busy={busy}
            onChange={() => setProblem(undefined)}
            onSubmit={(chosen, found) => (found ? setProblem(found) : roll(chosen))}
          >
            {(button) => <ActionBar controls={{ busy, undo: null, notice }}>{button}</ActionBar>}
          </ChoicesForm>
        </div>
      )}
    </Dialog>
  );
}
