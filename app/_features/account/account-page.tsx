import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { BY_INVITATION, inviteIn, localPath } from '@/lib/sign-up';
import { keptDestination } from '@/server/auth/destination';
import { maySignUp } from '@/server/features/account/may-sign-up';
import { currentHeaders, currentUser } from '@/server/auth/session';
import { getRuntime } from '@/server/runtime';
import { Notice } from '../ui/notice';
import { AccountForm, type Mode } from './account-form';

export interface AccountPageProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export async function AccountPage({
  mode,
  searchParams,
}: AccountPageProps & { mode: Mode }): Promise<ReactNode> {
  const { next: asked, error, callbackUrl } = await searchParams;
  const runtime = getRuntime();
  // next-auth sends a Discord sign-in that was cancelled or refused back here, without `next`.
  const next =
    !asked && (error || callbackUrl) ? keptDestination(runtime, await currentHeaders()) : localPath(asked);
  if (await currentUser()) redirect(next);
  const { discord } = runtime.settings;
  const closed = !(await maySignUp(runtime, inviteIn(next)));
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
      <AccountForm initialMode={closed ? 'sign-in' : mode} closed={closed} next={next} discord={!!discord} />
    </section>
  );
}
