import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { BY_INVITATION } from '@/lib/sign-up';
import { currentUser } from '@/server/auth/session';
import { getRuntime } from '@/server/runtime';
import { Notice } from '../_ui/notice';
import { AccountForm, type Mode } from './account-form';

export interface AccountPageProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** Only a plain path on this site, so that a crafted link cannot send someone elsewhere after they sign in. */
const localPath = (next: unknown): string =>
  typeof next === 'string' && /^(\/[\w-]+)+$/.test(next) ? next : '/';

export async function AccountPage({
  mode,
  searchParams,
}: AccountPageProps & { mode: Mode }): Promise<ReactNode> {
  const { next, error } = await searchParams;
  if (await currentUser()) redirect(localPath(next));
  const { discord, signUp } = getRuntime().settings;
  const closed = signUp === 'invited';
  return (
    <section className="panel mx-auto max-w-md space-y-4 sm:mt-8">
      <h1 className="text-2xl">Report to the registry</h1>
      {error && (
        <Notice tone="bad">
          {error === 'AccessDenied'
            ? 'That Discord account has no account here yet.'
            : 'That sign-in did not go through. Try again.'}
        </Notice>
      )}
      {closed && <Notice tone="info">{BY_INVITATION}</Notice>}
      <AccountForm initialMode={closed ? 'sign-in' : mode} next={localPath(next)} discord={!!discord} />
    </section>
  );
}
