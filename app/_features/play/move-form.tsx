import { useRef, type ReactNode } from 'react';
import type { PlayLedgerView } from '@/server/features/play/ledger';
import type { MoveView } from '@/server/features/play/moves';
import { ActionBar } from '../builder/stage';
import { CommandNotice } from '../character/command-notice';
import { ChoicesForm } from './choices-form';
import { PlayCard } from './play-card';
import { Rejections } from './rejections';
import { REST_MS, useRoll, type Chosen, type Rolling } from './use-roll';

interface MoveFormProps extends Rolling {
  onSheet?: boolean;
  move: MoveView;
  ledger: PlayLedgerView;
  takeNonce(): string;
}

export function MoveForm({ onSheet, move, ledger, takeNonce, ...rolling }: MoveFormProps): ReactNode {
  const roll = useRoll(rolling, ledger, takeNonce);
  const { play, busy } = roll;
  const madeAt = useRef(-Infinity);
  function make(chosen: Chosen): void {
    // With no dice to watch, a slow double press would pass unseen, and call two new months.
    if (play && chosen.diceless && performance.now() - madeAt.current <= REST_MS) return;
    madeAt.current = performance.now();
    roll.make(chosen);
  }
  const status = (
    <div role="status" className="max-h-[35vh] overflow-y-auto empty:m-0" tabIndex={play ? 0 : undefined}>
      {play && <PlayCard key={play.id} play={play} landing />}
    </div>
  );
  return (
    <>
      {onSheet && <Rejections {...rolling} except={play?.id} />}
      <ChoicesForm {...rolling} move={move} busy={busy} onChange={roll.reset} onSubmit={make}>
        {(button) => (
          <ActionBar controls={{ busy, undo: null, notice: <CommandNotice sender={roll} /> }} status={status}>
            {button}
          </ActionBar>
        )}
      </ChoicesForm>
    </>
  );
}
