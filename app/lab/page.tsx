import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { pin } from '@/lib/engine/system';
import { SYSTEMS } from '@/lib/systems';
import { glossaryFor } from '@/lib/views/glossary';
import { Glossary } from '@/app/_features/glossary/glossary';
import { LabPage } from '@/app/_features/lab/lab-page';

export const metadata: Metadata = { title: 'The lab' };

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<{ system?: string }>;
}): Promise<ReactNode> {
  const { system: asked } = await searchParams;
  const system = SYSTEMS.find(({ id }) => id === asked) ?? SYSTEMS[0];
  return (
    <Suspense>
      {system && <Glossary terms={glossaryFor(pin(system))} />}
      <LabPage />
    </Suspense>
  );
}
