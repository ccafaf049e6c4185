'use client';

import { useMutation } from '@tanstack/react-query';
import { signIn } from 'next-auth/react';
import { useRef, useState, type ReactNode } from 'react';
import { inviteIn, recoverPath, signInPath } from '@/lib/sign-up';
import { isUnanswered, useTRPCClient } from '../client/api';
import { Button, ButtonLink } from '../ui/button';
import { TextField } from '../ui/field';
import { Link } from '../ui/link';
import { ErrorNotice } from '../ui/notice';
import { useTemporaryAddress } from '../ui/temporary-address';
import { DiscordButton } from './discord-button';

export type Mode = 'sign-in' | 'sign-up';

interface AccountFormProps {
  initialMode: Mode;
  discord: boolean;
  /** No account can be made here, so none is offered. */
  closed?: boolean;
  /** The path to go to after signing in. */
  next: string;
  /** The token that lets an account be made, if `next` does not hold it. */
  invite?: string;
  /** Runs after a password sign-in, and returns a path to go to instead of `next`. */
  andThen?: () => Promise<string>;
  /** Runs after a password sign-in, instead of leaving the page. With this, Discord sign-in opens in a new tab. */
  inPlace?: () => Promise<unknown>;
}

const WORDS = {
  'sign-in': { submit: 'Sign in', ask: 'New here?', other: 'sign-up', switch: 'Create an account' },
  'sign-up': {
    submit: 'Create account',
    ask: 'Been here before?',
    other: 'sign-in',
    switch: 'Sign in instead',
  },
} as const;

export function AccountForm(props: AccountFormProps): ReactNode {
  const { initialMode, discord, closed, next, invite = inviteIn(next), andThen, inPlace } = props;
  const client = useTRPCClient();
  const [mode, setMode] = useState(initialMode);
  const words = WORDS[mode];
  const remember = useTemporaryAddress()
    ? ' Remember it: this address changes, so your browser will not fill it in next time.'
    : '';

  /** A login that an earlier attempt may have created, if its reply was lost or the sign-in after it failed. */
  const mayExist = useRef<string>(undefined);

  const enter = useMutation({
    async mutationFn(form: FormData) {
      const field = (name: string): string => String(form.get(name) ?? '');
      const account = { login: field('login'), password: field('password') };
      let refusal: unknown;
      if (mode === 'sign-up') {
        const again = mayExist.current === account.login;
        const details = { ...account, name: field('name').trim() || undefined, invite };
        refusal = await client.account.signUp.mutate(details).then(
          () => undefined,
          (error: unknown) => error,
        );
        if (!refusal || isUnanswered(refusal)) mayExist.current = account.login;
        if (refusal && !again) throw refusal;
      }
      // next-auth looks for an error in the callback URL. That defaults to this page's, which may still have an old
      // error.
      const result = await signIn('credentials', { ...account, redirect: false, callbackUrl: next });
      if (!result?.ok || result.error)
        throw refusal ?? new Error(result?.error ?? 'Signing in failed. Try again.');
      if (inPlace) return inPlace();
      // A full page load, so that the server renders for the new account.
      location.assign(andThen ? await andThen() : next);
    },
  });

  return (
    <form
      method="post"
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        enter.mutate(new FormData(event.currentTarget));
      }}
    >
      <TextField label="Name or email" name="login" autoComplete="username" autoCapitalize="none" required />
      <TextField
        label="Password"
        hint={mode === 'sign-up' ? `At least 8 characters.${remember}` : undefined}
        name="password"
        type="password"
        autoComplete={mode === 'sign-up' ? 'new-password' : 'current-password'}
        required
      />
      {mode === 'sign-in' && (
        <Link
          href={recoverPath(next)}
          target={inPlace && '_blank'}
          className="link -mt-2 justify-self-end py-1 text-sm"
        >
          Forgot your password?
        </Link>
      )}
      {mode === 'sign-up' && (
        <TextField
          label="Display name"
          hint="Optional. What the rest of the table sees."
          name="name"
          autoComplete="nickname"
        />
      )}
      <ErrorNotice error={enter.error} />
      <Button type="submit" look="primary" busy={enter.isPending || (enter.isSuccess && !inPlace)}>
        {words.submit}
      </Button>
      {discord && inPlace && (
        <ButtonLink href={signInPath(next)} target="_blank">
          Use Discord, in a new tab
        </ButtonLink>
      )}
      {discord && !inPlace && <DiscordButton next={next} />}
      <p hidden={!!inPlace || closed} className="text-center text-sm text-dim">
        {words.ask}{' '}
        <button
          type="button"
          className="link min-h-8"
          onClick={() => {
            setMode(words.other);
            enter.reset();
          }}
        >
          {words.switch}
        </button>
      </p>
    </form>
  );
}
