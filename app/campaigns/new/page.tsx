import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../../_account/require-user';
import { NewCampaign } from '../../_campaign/new-campaign';

export const metadata: Metadata = { title: 'New campaign' };

export default async function NewCampaignPage(): Promise<ReactNode> {
  const user = await requireUser();
  return <NewCampaign userId={user.id} />;
}
