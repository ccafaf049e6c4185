import type { Metadata } from 'next';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { opensFirstAccount } from '@/server/features/account/first-account';
import { getRuntime } from '@/server/runtime';
import { AccountForm } from '@/app/_features/account/account-form';
import { Link } from '@/app/_features/ui/link';
import { Notice } from '@/app/_features/ui/notice';

export const metadata: Metadata = { title: 'The first account' };

export default async function FirstAccount(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  await connection();
  const { token } = await props.params;
  return (
    <section className="panel mx-auto max-w-md space-y-4 sm:mt-8">
      <h1 className="text-2xl">Open the registry</h1>
      {(await opensFirstAccount(getRuntime().db, token)) ? (
        <>
          <p className="text-dim">Make your own account. Everyone else will need your invite link.</p>
          <AccountForm initialMode="sign-up" discord={false} next="/campaigns/new" invite={token} />
        </>
      ) : (
        <Notice tone="info" title="This link has been used, or is incomplete">
          If you have made your account,{' '}
          <Link href="/sign-in" className="link">
            sign in
          </Link>
          . If not, copy the link again from the terminal.
        </Notice>
      )}
    </section>
  );
}
