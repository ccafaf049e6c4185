import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { TablePage } from '@/app/_features/table/table-page';

export const metadata: Metadata = { title: 'Table view' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <TablePage id={id} />;
}
