'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPCClient } from '../client/api';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { ErrorNotice } from '../ui/notice';
import { signInAgain } from './sign-in-again';
import { CHANGING_SESSION } from './sign-out';

/** `next` is the path to go to afterwards. */
export function RecoverForm({ next }: { next: string }): ReactNode {
  const client = useTRPCClient();
  const recover = useMutation({
    mutationKey: CHANGING_SESSION,
    async mutationFn(form: FormData) {
      const field = (name: string): string => String(form.get(name));
      const account = { login: field('login'), password: field('password') };
      await client.account.recover.mutate({ ...account, code: field('code') });
      if (!(await signInAgain(account.login, account.password)))
        throw new Error('Your new password is set, but signing in failed. Sign in with it.');
      // A full page load, so that the server renders for the account.
      location.search = String(new URLSearchParams({ done: '1', next }));
    },
  });
  return (
    <form
      method="post"
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        recover.mutate(new FormData(event.currentTarget));
      }}
    >
      <TextField label="Name or email" name="login" autoComplete="username" autoCapitalize="none" required />
      <TextField
        label="Recovery code"
        hint="The 20 letters and digits that you saved from your account’s page."
        name="code"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        required
      />
      <TextField
        label="New password"
        hint="At least 8 characters. Setting it signs your other devices out."
        name="password"
        type="password"
        autoComplete="new-password"
        required
      />
      <ErrorNotice error={recover.error} />
      <Button type="submit" look="primary" busy={recover.isPending || recover.isSuccess}>
        Set password and sign in
      </Button>
    </form>
  );
}
