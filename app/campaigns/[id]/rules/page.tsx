import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { CampaignRulebook } from '@/app/_features/rulebook/campaign-rulebook';

export const metadata: Metadata = { title: 'Rules' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <CampaignRulebook campaignId={id} />;
}
