import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { PlayPage } from '@/app/_features/play/play-page';

export const metadata: Metadata = { title: 'Play' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <PlayPage id={id} />;
}
