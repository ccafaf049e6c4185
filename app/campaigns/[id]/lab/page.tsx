import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { CampaignLabPage } from '@/app/_features/lab/lab-page';

export const metadata: Metadata = { title: 'The lab' };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <CampaignLabPage id={id} />;
}
