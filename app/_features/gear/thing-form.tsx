import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Choices } from '@/lib/ledger/play-entries';
import { LIMITS } from '@/lib/limits';
import { ChangeNotice } from '../condition/change-notice';
import { closing, type QuickChanges } from '../condition/use-quick-changes';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';

/** Something that can be done with some of a thing. */
export interface Action {
  title: string;
  move: string;
  choices?: Choices;
}

export interface ActionGroup {
  title?: string;
  actions: Action[];
}

interface ThingFormProps {
  id: string;
  count: number;
  /** For money, what it is counted in. */
  unit?: string;
  groups: ActionGroup[];
  changes: QuickChanges;
  onDone(): void;
}

/** An amount, and a button for each thing that can be done with it. */
export function ThingForm({ id, count, unit, groups, changes, onDone }: ThingFormProps): ReactNode {
  const [typed, setTyped] = useState(unit ? '' : '1');
  const amount = Number(typed);
  const square = 'size-12 shrink-0 touch-manipulation p-0!';
  async function make(form: HTMLFormElement | null, { move, choices }: Action): Promise<void> {
    if (form?.reportValidity() && (await changes.make(move, { thing: id, amount, ...choices }))) onDone();
  }
  return (
    <form className="space-y-4" onSubmit={(event) => event.preventDefault()}>
      <div className="flex items-end gap-1.5 *:first:min-w-0 *:first:flex-1">
        <TextField
          label={unit ? `How many ${unit}` : 'How many'}
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={LIMITS.total}
          autoFocus={!!unit}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {!unit && (
          <>
            <Button
              data-repeats
              aria-label="One fewer"
              className={square}
              busy={amount <= 1}
              onClick={() => setTyped(`${amount - 1}`)}
            >
              <Minus />
            </Button>
            <Button
              data-repeats
              aria-label="One more"
              className={square}
              onClick={() => setTyped(`${amount + 1}`)}
            >
              <Plus />
            </Button>
          </>
        )}
        <Button className="px-3!" busy={count < 1} onClick={() => setTyped(`${count}`)}>
          All
        </Button>
      </div>
      {groups.map(({ title, actions }) => (
        <div key={title ?? ''} role="group" aria-label={title} className="space-y-1.5">
          {title && <p className="eyebrow">{title}</p>}
          <div className="grid grid-cols-2 gap-1.5">
            {actions.map((action, place) => (
              <Button
                key={place}
                className="px-2! wrap-anywhere only:col-span-2"
                busy={changes.busy || !!changes.sendAgain}
                onClick={({ currentTarget }) => make(currentTarget.form, action)}
              >
                {action.title}
              </Button>
            ))}
          </div>
        </div>
      ))}
      <ChangeNotice changes={closing(changes, onDone)} />
    </form>
  );
}
