'use client';

import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { isTemporary } from '@/lib/temporary-origin';
import { checkSession, isSignedOut, useTRPC, useTRPCClient } from './api';
import { applyChange } from './apply-change';
import { connection } from './connection';

const POLL_MS = 3_000;
const POLL_DEADLINE_MS = 10_000;

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

/** Keeps every query on the page up to date, by the socket's news or else by polling, and says which. */
export function Live(): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const queries = useQueryClient();
  const [state, setState] = useState<'live' | 'polling' | 'offline'>('live');
  // A hidden tab needs no news, and a phone freezes it. It catches up when it is shown.
  const visible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );

  useEffect(() => {
    if (!visible) return;
    const close = connection.keepOpen({
      onLive: () => setState('live'),
      onChange: (change) => void applyChange(change, queries, trpc),
      onLost: (error) => isSignedOut(error) && checkSession(queries),
    });

    async function poll(): Promise<void> {
      const signal = AbortSignal.timeout(POLL_DEADLINE_MS);
      const me = await client.account.me.query(undefined, { signal }).catch(() => undefined);
      if (connection.isLive) return;
      if (me === null) return checkSession(queries);
      setState(me ? 'polling' : 'offline');
      if (me) void queries.invalidateQueries({}, { cancelRefetch: false });
    }
    const timer = setInterval(() => connection.isLive || poll(), POLL_MS);
    return () => {
      clearInterval(timer);
      close();
    };
  }, [client, queries, trpc, visible]);

  return (
    <div role="status" className={state === 'offline' ? 'sticky top-0 z-20' : undefined}>
      {state === 'offline' && (
        <p className="bg-warn px-3 py-1.5 text-center text-sm font-medium text-page">
          {isTemporary(location.origin)
            ? 'Connection lost. If it does not come back, ask your GM for the new link.'
            : 'Connection lost. Reconnecting, and this page will catch up.'}
        </p>
      )}
      {state === 'polling' && (
        <p className="border-b border-line bg-well px-3 py-1.5 text-center text-sm text-balance text-dim">
          No live connection, so this page refreshes itself every few seconds.
        </p>
      )}
    </div>
  );
}
