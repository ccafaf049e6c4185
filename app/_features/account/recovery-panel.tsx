import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { TextField } from '../ui/field';
import { Panel } from '../ui/layout';
import { ErrorNotice, Notice } from '../ui/notice';
import { useFocusOnMount } from '../ui/use-focus-on-mount';
import { When } from '../ui/when';

function NewCode({ code }: { code: string }): ReactNode {
  // The button that had the focus is gone.
  const shown = useFocusOnMount();
  return (
    <>
      <Notice tone="warn" urgent title="Save this now: it is shown only once">
        <p>Write it down, or keep it in a password manager. Anyone who has it can take over your account.</p>
      </Notice>
      <p
        ref={shown}
        tabIndex={-1}
        className="outline-none rounded-md border border-edge bg-well py-4 text-center font-mono text-lg select-all sm:text-2xl sm:tracking-wider"
      >
        {code}
      </p>
    </>
  );
}

/** `madeAt` is the time of the code that works now, if there is one. */
export function RecoveryPanel({ login, madeAt }: { login: string; madeAt: string | null }): ReactNode {
  const queries = useQueryClient();
  const make = useMutation(
    useTRPC().account.makeRecoveryCode.mutationOptions({
      gcTime: 0,
      onSettled: () => queries.invalidateQueries(),
    }),
  );
  // A new password, or a newer code from another device, cancels the code even while it is shown.
  const code = make.data?.madeAt === madeAt && make.data.code;
  return (
    <Panel title="Recovery code">
      {code ? (
        <>
          <NewCode code={code} />
          <div className="flex flex-wrap gap-2">
            <CopyButton text={code} what="code" />
            <Button small look="quiet" onClick={make.reset}>
              I have saved it
            </Button>
          </div>
        </>
      ) : (
        <form
          method="post"
          className="grid gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            make.mutate({ password: String(new FormData(event.currentTarget).get('password')) });
          }}
        >
          <p className="text-dim">
            {madeAt ? (
              <>
                You made one <When at={madeAt} />. It works until you use it, replace it or change your
                password.
              </>
            ) : (
              'You have none. Muster sends no email, so a code is your own way back in if you forget your password.'
            )}
          </p>
          <input hidden readOnly autoComplete="username" value={login} />
          <TextField
            label="Password, to confirm"
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
          <ErrorNotice error={make.error} />
          <Button type="submit" className="sm:justify-self-start" busy={make.isPending}>
            {madeAt ? 'Replace my recovery code' : 'Make a recovery code'}
          </Button>
        </form>
      )}
    </Panel>
  );
}
