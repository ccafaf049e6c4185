import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { NewCampaign } from '@/app/_features/new-campaign/new-campaign';

export const metadata: Metadata = { title: 'New campaign' };

export default async function NewCampaignPage(): Promise<ReactNode> {
  const user = await requireUser();
  return <NewCampaign userId={user.id} />;
}
