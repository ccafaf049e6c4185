import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_features/ui/states';

export default function NotShared(): ReactNode {
  return (
    <DeadEnd
      title="This sheet is not shared"
      message="Its link is mistyped or has been revoked. Ask its player for a new one."
    />
  );
}
