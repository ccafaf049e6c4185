import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { requireUser } from '@/app/_features/account/require-user';
import { RollPage } from '@/app/_features/audit/roll-page';

export const metadata: Metadata = { title: 'Roll' };

interface Props {
  params: Promise<{ id: string; ledger: string; seq: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { id, ledger, seq } = await params;
  if (!/^\d+$/.test(seq)) notFound();
  const place = { ledgerId: ledger, seq: Number(seq) };
  await requireUser();
  return <RollPage id={id} {...place} />;
}
