import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../../../../_account/require-user';
import { LuckPage } from '../../../../_audit/luck-page';

export const metadata: Metadata = { title: 'Luck' };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <LuckPage id={id} />;
}
