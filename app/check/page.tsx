import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CheckPage } from '../_check/check-page';

export const metadata: Metadata = { title: 'Check a character' };

export default function Page(): ReactNode {
  return <CheckPage />;
}
