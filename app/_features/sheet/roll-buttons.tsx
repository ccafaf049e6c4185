import { Ellipsis } from 'lucide-react';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import type { SheetItem } from '@/lib/engine/sheet';
import { cover } from '../ui/double-press-guard';

/** The two things that can be asked of an item besides a roll. */
export type Side = 'options' | 'behind';

export interface ItemRoller {
  tap(item: SheetItem, opener: HTMLElement): void;
  open(item: SheetItem, opener: HTMLElement, side: Side): void;
}

/** A press that lasts this long is a hold. */
const HOLD_MS = 600;

/** A press that moves further is a drag. */
const SLIP_PX = 12;

interface RollButtonsProps {
  item: SheetItem;
  /** What the small button opens. */
  side: Side;
  roller: ItemRoller;
}

/** They lie over an item. A tap rolls it, and a hold or a right click shows what lies behind it. */
export function RollButtons({ item, side, roller }: RollButtonsProps): ReactNode {
  const press = useRef<MouseEvent>(undefined);
  const isHeld = ({ timeStamp }: MouseEvent): boolean =>
    !!press.current && timeStamp - press.current.timeStamp >= HOLD_MS;
  const hasMoved = ({ clientX, clientY }: MouseEvent): boolean =>
    !!press.current && Math.hypot(clientX - press.current.clientX, clientY - press.current.clientY) > SLIP_PX;

  function explain(event: MouseEvent<HTMLElement>): void {
    event.preventDefault();
    // A click may follow, which must not land on the dialog.
    cover(event.nativeEvent);
    roller.open(item, event.currentTarget, 'behind');
  }
  return (
    <>
      <button
        type="button"
        aria-label={`Roll ${item.label}${item.roll?.asks ? '…' : ''}`}
        aria-haspopup={item.roll?.asks && 'dialog'}
        className="absolute inset-0 touch-manipulation rounded-[inherit] select-none hover:bg-accent/8 active:bg-accent/20"
        onPointerDown={(event) => (press.current = event)}
        onPointerUp={(event) => isHeld(event) && !hasMoved(event) && explain(event)}
        onContextMenu={explain}
        onClick={(event) => {
          // `detail` is 0 for a click from a key.
          if (event.detail === 0 || !(isHeld(event) || hasMoved(event)))
            roller.tap(item, event.currentTarget);
        }}
      />
      <button
        type="button"
        data-more
        aria-haspopup="dialog"
        aria-label={side === 'behind' ? `What lies behind ${item.label}` : `Options for ${item.label}`}
        className="absolute inset-y-0 right-0 grid w-8 place-items-center rounded-[inherit] text-dim hover:bg-accent/8 hover:text-ink print:hidden"
        onClick={({ currentTarget }) => roller.open(item, currentTarget, side)}
      >
        <Ellipsis className="size-4 rotate-90" />
      </button>
    </>
  );
}
