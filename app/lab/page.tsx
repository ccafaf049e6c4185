import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { LabPage } from '@/app/_features/lab/lab-page';

export const metadata: Metadata = { title: 'The lab' };

export default function Page(): ReactNode {
  return (
    <Suspense>
      <LabPage />
    </Suspense>
  );
}
