import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { AttemptsPage } from '@/app/_features/attempts/attempts-page';

export const metadata: Metadata = { title: 'Attempts' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <AttemptsPage id={id} />;
}
