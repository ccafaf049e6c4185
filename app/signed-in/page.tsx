import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { DeadEnd } from '@/app/_features/ui/states';

export const metadata: Metadata = { title: 'Signed in' };

/** Where a sign-in in a second tab ends. The first tab stays as it was. */
export default async function SignedIn(): Promise<ReactNode> {
  await requireUser();
  return <DeadEnd title="You are signed in" message="Close this tab to go back to where you were." />;
}
