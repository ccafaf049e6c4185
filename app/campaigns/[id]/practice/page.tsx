import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { CampaignPractice } from '@/app/_features/practice/campaign-practice';

export const metadata: Metadata = { title: 'Practice' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <CampaignPractice campaignId={id} />;
}
