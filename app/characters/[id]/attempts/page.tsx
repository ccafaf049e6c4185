import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../../../_account/require-user';
import { AttemptsPage } from '../../../_attempts/attempts-page';

export const metadata: Metadata = { title: 'Attempts' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <AttemptsPage id={id} />;
}
