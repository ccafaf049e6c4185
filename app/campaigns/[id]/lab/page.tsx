import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../../../_account/require-user';
import { CampaignLabPage } from '../../../_lab/lab-page';

export const metadata: Metadata = { title: 'The lab' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string>>;
}

export default async function Page({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  await requireUser(`/campaigns/${id}/lab?${new URLSearchParams(await searchParams)}`);
  return <CampaignLabPage id={id} />;
}
