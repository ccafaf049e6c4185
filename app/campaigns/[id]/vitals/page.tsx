import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { VitalsPage } from '@/app/_features/condition/vitals-page';

export const metadata: Metadata = { title: 'Vitals' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <VitalsPage id={id} />;
}
