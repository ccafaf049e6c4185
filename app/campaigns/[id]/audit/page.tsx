import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireUser } from '../../../_account/require-user';
import { AuditPage } from '../../../_audit/audit-page';
import { queryOf } from '../../../_audit/paths';

export const metadata: Metadata = { title: 'Audit' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string>>;
}

export default async function Page({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  await requireUser(`/campaigns/${id}/audit${queryOf(await searchParams)}`);
  return <AuditPage id={id} />;
}
