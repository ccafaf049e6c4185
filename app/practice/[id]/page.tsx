import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { systemView } from '@/server/services/systems';
import { SystemPractice } from '../../_practice/system-practice';
import { requireSystem } from '../../_rulebook/require-system';

export const metadata: Metadata = { title: 'Practice' };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <SystemPractice system={systemView(requireSystem((await params).id))} />;
}
