'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { DeadEnd } from './_features/ui/states';

const ASK_AGAIN_MS = 3_000;

/**
 * Next hides a server error's message from the browser, so this asks the health route, and reloads once the server
 * recovers.
 */
function useOutage(): string | undefined {
  const [outage, setOutage] = useState<string>();
  useEffect(() => {
    async function ask(): Promise<void> {
      const { problem } = (await (await fetch('/api/health')).json()) as { problem?: string };
      if (problem) setOutage(problem);
      else if (outage) location.reload();
    }
    const tryAsking = (): void => void ask().catch(() => undefined);
    if (!outage) return tryAsking();
    const timer = setInterval(tryAsking, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [outage]);
  return outage;
}

export default function Fault(): ReactNode {
  const outage = useOutage();
  return (
    <DeadEnd
      title={outage ? 'The registry is closed for a moment' : 'This page hit a fault'}
      message={
        outage
          ? `${outage} This page will come back by itself.`
          : 'Every roll and choice is stored on the server, so nothing is lost.'
      }
      retry={() => location.reload()}
    />
  );
}
