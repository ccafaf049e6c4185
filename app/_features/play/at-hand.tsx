import clsx from 'clsx';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sheet, SheetItem, SheetSection } from '@/lib/engine/sheet';
import type { MoveView } from '@/server/features/play/moves';
import { RollButtons, type ItemRoller } from '../sheet/roll-buttons';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Panel } from '../ui/layout';
import { Notated } from '../ui/notation';

interface TilesProps {
  section: SheetSection;
  roller: ItemRoller;
}

/** A bare number goes beside its name, and anything longer beneath. */
function Tiles({ section: { title, layout, items }, roller }: TilesProps): ReactNode {
  const rolled = items.filter(({ roll }) => roll);
  if (rolled.length === 0) return null;
  const brief =
    layout === 'levels' && rolled.every(({ value, total }) => /^[−-]?\d+$/.test(String(total ?? value)));
  return (
    <div role="group" aria-label={`Roll ${title}`} className="space-y-1.5">
      <h3 className="eyebrow">{title}</h3>
      <div className={clsx('grid gap-1.5', layout === 'scores' ? 'grid-cols-3' : 'grid-cols-2')}>
        {rolled.map((item, index) => (
          <div
            key={index}
            className={clsx(
              'relative flex min-h-11 min-w-0 rounded-md border border-accent/50 bg-accent/5 py-1 pr-7 pl-2.5 leading-tight',
              brief ? 'items-center justify-between gap-1' : 'flex-col justify-center',
            )}
          >
            <span className="min-w-0 text-sm leading-tight font-medium wrap-anywhere">{item.label}</span>{' '}
            <span className={clsx('font-display font-semibold text-accent', !brief && 'text-sm')}>
              <Notated notation={item.notation}>{item.total ?? item.value}</Notated>
            </span>
            <RollButtons item={item} side="options" roller={roller} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** Stands for a move that has no item on the sheet. */
const itemFor = ({ id, title, atHand }: MoveView): SheetItem => ({
  id: '',
  label: title,
  roll: { move: id, ...(atHand === 'asks' && { asks: true }) },
});

interface AtHandProps {
  sheet: Sheet;
  moves: readonly MoveView[];
  roller: ItemRoller;
}

/** The rolls that a game night needs most, each under one finger. */
export function AtHand({ sheet: { atHand = [], sections }, moves, roller }: AtHandProps): ReactNode {
  const shown = atHand.flatMap((title) => sections.filter((section) => section.title === title));
  const others = moves.filter((move) => move.atHand && !move.due).map(itemFor);
  const due = moves.filter((move) => move.due).map(itemFor);
  if (shown.length + others.length + due.length === 0) return null;
  return (
    <Panel
      title="Tap to roll"
      className="space-y-3!"
      aside={<span className="text-xs text-dim">Hold for what lies behind</span>}
    >
      {shown.map((section) => (
        <Tiles key={section.title} section={section} roller={roller} />
      ))}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {[...others, ...due].map((item) => (
          <Button
            key={item.label}
            small
            aria-haspopup={item.roll?.asks && 'dialog'}
            className="min-h-11! grow px-2!"
            onClick={({ currentTarget }) => roller.tap(item, currentTarget)}
          >
            {item.label}
            {due.includes(item) && <Badge tone="warn">due</Badge>}
            {item.roll?.asks ? '…' : <Dices />}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
