import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { LuckPage } from '@/app/_features/audit/luck-page';

export const metadata: Metadata = { title: 'Luck' };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <LuckPage id={id} />;
}
