import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../../../../_account/require-user';
import { LuckPage } from '../../../../_audit/luck-page';
import { queryOf } from '../../../../_audit/paths';

export const metadata: Metadata = { title: 'Luck' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string>>;
}

export default async function Page({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  await requireUser(`/campaigns/${id}/audit/luck${queryOf(await searchParams)}`);
  return <LuckPage id={id} />;
}
