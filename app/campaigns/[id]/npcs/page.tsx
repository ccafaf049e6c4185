import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { NpcsPage } from '@/app/_features/npcs/npcs-page';

export const metadata: Metadata = { title: 'NPCs' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <NpcsPage id={id} />;
}
