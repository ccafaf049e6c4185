import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../_account/require-user';
import { SettingsPage } from '../_account/settings-page';

export const metadata: Metadata = { title: 'Your account' };

export default async function Page(): Promise<ReactNode> {
  await requireUser();
  return <SettingsPage />;
}
