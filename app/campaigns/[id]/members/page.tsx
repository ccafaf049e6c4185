import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { MembersPage } from '@/app/_features/members/members-page';

export const metadata: Metadata = { title: 'Members' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireUser();
  return <MembersPage id={id} />;
}
