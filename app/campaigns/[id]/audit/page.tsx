import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { AuditPage } from '@/app/_features/audit/audit-page';

export const metadata: Metadata = { title: 'Audit' };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <AuditPage id={id} />;
}
