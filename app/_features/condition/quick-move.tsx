import { useState, type ReactNode } from 'react';
import { initialOf } from '@/lib/engine/play/fields';
import type { Choices } from '@/lib/ledger/play-entries';
import { LIMITS } from '@/lib/limits';
import type { MoveView } from '@/server/features/play/moves';
import { MoveField } from '../play/move-field';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Modal } from '../ui/modal';
import { ChangeNotice } from './change-notice';
import { closing, type QuickChanges } from './use-quick-changes';

interface QuickMoveProps {
  move: MoveView;
  changes: QuickChanges;
}

/** The most options that are offered as a button each. */
const FEW = 8;

export function QuickForm({ move, changes, onDone }: QuickMoveProps & { onDone(): void }): ReactNode {
  const [touched, setTouched] = useState<Choices>({});
  const [name, setName] = useState('');
  const [only] = move.fields.length === 1 && !move.asksName ? move.fields : [];
  // While one is unanswered it may have been made, and another press would be a second change.
  const busy = changes.busy || !!changes.sendAgain;
  const make = async (choices: Choices): Promise<unknown> =>
    busy || ((await changes.make(move.id, choices, name)) && onDone());
  if (only?.kind === 'one' && only.options.length <= FEW) {
    return (
      <div role="group" aria-label={only.label} className="grid gap-2">
        {only.options.map(({ id, label, detail, closed }) => (
          <Button
            key={id}
            busy={!!closed || busy}
            className="flex-col gap-0!"
            onClick={() => make({ [only.id]: id })}
          >
            {label}{' '}
            <span className="font-sans text-sm font-normal text-dim empty:hidden">{closed ?? detail}</span>
          </Button>
        ))}
        <ChangeNotice changes={changes} />
      </div>
    );
  }
  const choices = Object.fromEntries(
    move.fields.map((field) => [field.id, touched[field.id] ?? initialOf(field)]),
  );
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        void make(choices);
      }}
    >
      {move.asksName && (
        <TextField
          label={move.asksName}
          required
          maxLength={LIMITS.name}
          autoComplete="off"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      {move.fields.map((field) => (
        <MoveField
          key={field.id}
          field={field}
          choice={choices[field.id] ?? ''}
          onChange={(choice) => setTouched({ ...touched, [field.id]: choice })}
        />
      ))}
      <ChangeNotice changes={changes} />
      <Button type="submit" look="primary" busy={busy}>
        {move.title}
      </Button>
    </form>
  );
}

/** One tap makes a change that asks nothing. Any other opens its form. */
export function QuickMove({ move, changes, children }: QuickMoveProps & { children?: ReactNode }): ReactNode {
  const { id, title, help = '', closed, fields, asksName } = move;
  const button = { small: true, className: 'min-h-11', children: children ?? title };
  if (closed) return <Button {...button} busy title={closed} aria-description={closed} />;
  if (fields.length === 0 && !asksName)
    return <Button {...button} title={help} onClick={() => changes.make(id)} />;
  return (
    <Modal trigger={<Button {...button} />} title={title} description={help}>
      {(close) => <QuickForm move={move} changes={closing(changes, close)} onDone={close} />}
    </Modal>
  );
}

export function QuickMoves({
  moves,
  changes,
}: {
  moves: readonly MoveView[];
  changes: QuickChanges;
}): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {moves.map((move) => (
        <QuickMove key={move.id} move={move} changes={changes} />
      ))}
    </div>
  );
}
