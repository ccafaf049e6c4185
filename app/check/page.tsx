import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { currentUser } from '@/server/auth/session';
import { CheckPage } from '@/app/_features/check/check-page';

export const metadata: Metadata = { title: 'Check a character' };

export default async function Page(): Promise<ReactNode> {
  return <CheckPage signedIn={!!(await currentUser())} />;
}
