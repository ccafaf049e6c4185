import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { SettingsPage } from '@/app/_features/account/settings-page';

export const metadata: Metadata = { title: 'Your account' };

export default async function Page(): Promise<ReactNode> {
  await requireUser();
  return <SettingsPage />;
}
