import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { TablesPage } from '@/app/_features/game-editor/tables-page';

export const metadata: Metadata = { title: 'Tables' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <TablesPage id={id} />;
}
