import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AccountPage, type AccountPageProps } from '@/app/_features/account/account-page';

export const metadata: Metadata = { title: 'Sign in' };

export default function SignIn({ searchParams }: AccountPageProps): ReactNode {
  return <AccountPage mode="sign-in" searchParams={searchParams} />;
}
