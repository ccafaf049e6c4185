import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { CampaignSettings } from '@/app/_features/campaign-settings/settings-page';

export const metadata: Metadata = { title: 'Campaign settings' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <CampaignSettings id={id} />;
}
