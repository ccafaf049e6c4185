import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { CASH_TOTAL, type Belongings, type Thing } from '@/lib/engine/play/gear';
import type { QuickChanges } from '../condition/use-quick-changes';
import { Modal } from '../ui/modal';
import { ThingForm, type ActionGroup } from './thing-form';

interface ThingListProps {
  label: string;
  belongings: Belongings;
  /** Without them it is only shown. */
  changes?: QuickChanges;
  /** What a tap on a thing, or on the money, offers. */
  actionsOn(isMoney: boolean): ActionGroup[];
  /** Goes at the end of a thing's row. */
  beside?(thing: Thing): ReactNode;
}

function noteOn({ load, bundle = 1, note }: Thing): string {
  return [!!load && `load ${load}${bundle > 1 ? ` for ${bundle}` : ''}`, note].filter(Boolean).join(' · ');
}

/** The money, then the things, in an order that readying does not change. */
export function ThingList({ label, belongings, changes, actionsOn, beside }: ThingListProps): ReactNode {
  const { money, things } = belongings;
  function row({ id, name, count }: Thing, there: string, words: ReactNode, unit?: string): ReactNode {
    const line = 'flex min-h-11 min-w-0 flex-1 items-center gap-2 text-left';
    if (!changes) return <div className={line}>{words}</div>;
    const trigger = (
      <button type="button" className={`${line} -mx-2 rounded-md px-2 hover:bg-well`}>
        {words}
        <Ellipsis className="size-4 shrink-0 text-dim" />
      </button>
    );
    return (
      <Modal trigger={trigger} title={name} description={`${label} ${there}.`}>
        {(close) => (
          <ThingForm
            id={id}
            count={count}
            unit={unit}
            groups={actionsOn(!!unit)}
            changes={changes}
            onDone={close}
          />
        )}
      </Modal>
    );
  }
  return (
    <ul aria-label={label} className="divide-y divide-line empty:hidden">
      {money && (
        <li className="flex py-0.5">
          {row(
            { id: CASH_TOTAL, name: money.name, count: money.amount },
            money.words,
            <>
              <span className="flex-1 font-medium">{money.name}</span>{' '}
              <span className="font-mono font-semibold">{money.words}</span>
            </>,
            money.unit,
          )}
        </li>
      )}
      {things.map((thing) => (
        <li key={thing.id} className="flex items-center gap-3 py-0.5">
          {row(
            thing,
            thing.count.toLocaleString('en'),
            <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
              {thing.name}
              {thing.count > 1 && (
                <span className="font-mono"> ×{thing.count.toLocaleString('en')}</span>
              )}{' '}
              <span className="block text-xs text-dim">{noteOn(thing)}</span>
            </span>,
          )}
          {beside?.(thing)}
        </li>
      ))}
    </ul>
  );
}
