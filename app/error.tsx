'use client';

import type { ReactNode } from 'react';
import { DeadEnd } from './_ui/states';

export default function Fault(): ReactNode {
  return (
    <DeadEnd
      title="This page hit a fault"
      message="Every roll and choice is stored on the server, so nothing is lost."
      retry={() => location.reload()}
    />
  );
}
