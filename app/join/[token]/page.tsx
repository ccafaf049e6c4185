import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { currentUser } from '@/server/auth/session';
import { getRuntime } from '@/server/runtime';
import { Invitation } from '@/app/_features/members/invitation';

export const metadata: Metadata = { title: 'Join a campaign' };

export default async function Join({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const user = await currentUser();
  return (
    <Invitation
      token={(await params).token}
      userName={user?.name}
      discord={!!getRuntime().settings.discord}
    />
  );
}
