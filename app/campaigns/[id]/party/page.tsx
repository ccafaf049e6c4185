import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { PartyPage } from '@/app/_features/party/party-page';

export const metadata: Metadata = { title: 'Party' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <PartyPage id={id} />;
}
