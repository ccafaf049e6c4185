import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPCClient } from '../client/api';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { ErrorNotice, Notice } from '../ui/notice';
import { signInAgain } from './sign-in-again';
import { CHANGING_SESSION } from './sign-out';

export function PasswordForm({ login }: { login: string }): ReactNode {
  const client = useTRPCClient();
  const queries = useQueryClient();
  const change = useMutation({
    mutationKey: CHANGING_SESSION,
    async mutationFn(form: HTMLFormElement) {
      const field = (name: string): string => String(new FormData(form).get(name));
      const password = field('password');
      await client.account.changePassword.mutate({ current: field('current'), password });
      form.reset();
      if (!(await signInAgain(login, password)))
        throw new Error(
          'Your password is changed, but this device was signed out too. Sign in with the new one.',
        );
    },
    onSuccess: () => queries.invalidateQueries(),
  });
  return (
    <form
      method="post"
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        change.mutate(event.currentTarget);
      }}
    >
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={login} />
      <TextField
        label="Current password"
        name="current"
        type="password"
        autoComplete="current-password"
        required
      />
      <TextField
        label="New password"
        hint="At least 8 characters. Changing it signs your other devices out, and cancels any recovery code."
        name="password"
        type="password"
        autoComplete="new-password"
        required
      />
      <ErrorNotice error={change.error} />
      {change.isSuccess && (
        <Notice tone="good" urgent>
          Your password is changed, and your other devices are signed out.
        </Notice>
      )}
      <Button type="submit" className="sm:justify-self-start" busy={change.isPending}>
        Change password
      </Button>
    </form>
  );
}
