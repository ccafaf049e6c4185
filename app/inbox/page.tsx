import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { InboxPage } from '@/app/_features/inbox/inbox-page';

export const metadata: Metadata = { title: 'Inbox' };

export default async function Page(): Promise<ReactNode> {
  await requireUser();
  return <InboxPage />;
}
