import { useState, type ReactNode } from 'react';
import type { Mode } from '../account/account-form';
import { Button } from '../ui/button';
import { useTemporaryAddress } from '../ui/temporary-address';

const focusFirstField = (element: HTMLElement | null): void => element?.querySelector('input')?.focus();

/** A new address signs everyone out. Shown the form for a new account, a player would make one without their characters. */
export function NewOrReturning({ children }: { children(mode: Mode): ReactNode }): ReactNode {
  const [mode, setMode] = useState<Mode>();
  if (!useTemporaryAddress()) return children('sign-up');
  if (mode) return <section ref={focusFirstField}>{children(mode)}</section>;
  return (
    <div className="grid gap-3">
      <p>This table has a new address each time. If you have played here, your characters are waiting.</p>
      <Button look="primary" onClick={() => setMode('sign-in')}>
        I have an account: sign in
      </Button>
      <Button onClick={() => setMode('sign-up')}>I am new here</Button>
    </div>
  );
}
