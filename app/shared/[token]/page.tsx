import { TRPCError } from '@trpc/server';
import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { connection } from 'next/server';
import { cache, type ReactNode } from 'react';
import { footnoteOf } from '@/lib/views/caveats';
import { approvalSummary } from '@/lib/views/sheet-copy';
import { CARD } from '@/server/exports/card-size';
import { retryRead } from '@/server/reread';
import { getRuntime } from '@/server/runtime';
import { viewShared, type SharedSheet } from '@/server/features/sheets/shares';
import { ownOrigin, type Params } from '@/app/_features/export/requests';
import { SharedPage } from '@/app/_features/share/shared-page';

const sheetAt = cache(async (token: string): Promise<SharedSheet> => {
  await connection();
  return retryRead(() => viewShared(getRuntime().db, token)).catch((error: unknown) => {
    if (error instanceof TRPCError) notFound();
    throw error;
  });
});

export async function generateMetadata({ params }: Params<'token'>): Promise<Metadata> {
  const { token } = await params;
  const copy = await sheetAt(token);
  const { name, system, sheet, marks } = copy;
  const origin = getRuntime().settings.publicOrigin ?? ownOrigin(await headers());
  const description = [
    `${[sheet.headline, system.name].filter(Boolean).join(' · ')}.`,
    approvalSummary(copy),
    ...marks,
    footnoteOf(copy.caveats),
  ]
    .filter(Boolean)
    .join(' ');
  const images = [{ url: `${origin}/shared/${token}/card.png`, ...CARD, alt: `${name}: ${sheet.headline}` }];
  return {
    title: name,
    description,
    robots: { index: false, follow: false },
    openGraph: { title: name, description, siteName: 'Muster', type: 'website', images },
    twitter: { card: 'summary_large_image' },
  };
}

export default async function Shared({ params }: Params<'token'>): Promise<ReactNode> {
  const { token } = await params;
  const { hasPortrait, glossary, ...copy } = await sheetAt(token);
  return (
    <SharedPage
      copy={copy}
      glossary={glossary}
      portraitUrl={hasPortrait ? `/shared/${token}/portrait` : undefined}
    />
  );
}
