import * as Radix from '@radix-ui/react-dialog';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { AccountForm } from './account-form';

interface SignedOutProps {
  discord: boolean;
  onSignedIn(): Promise<unknown>;
}

/** Covers the page without unmounting it, so that nothing typed in it is lost. */
export function SignedOut({ discord, onSignedIn }: SignedOutProps): ReactNode {
  return (
    <Radix.Root open>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 grid items-start justify-items-center overflow-y-auto bg-page p-3 pt-[10vh]">
          <Radix.Content className="panel grid w-full max-w-md min-w-0 gap-4">
            <Radix.Title className="text-2xl">You are signed out</Radix.Title>
            <Radix.Description className="text-dim">
              Sign in again to go back to this page. What you typed there is kept.
            </Radix.Description>
            <AccountForm initialMode="sign-in" discord={discord} next="/signed-in" inPlace={onSignedIn} />
            <Button look="quiet" small onClick={() => location.assign(location.origin)}>
              Leave it, and go to the start page
            </Button>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
