import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { systemView } from '@/server/features/rules/systems';
import { SystemPractice } from '@/app/_features/practice/system-practice';
import { requireSystem } from '@/app/_features/rulebook/require-system';

export const metadata: Metadata = { title: 'Practice' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <SystemPractice system={systemView(requireSystem((await params).id))} />;
}
