import type { TRPCClient } from '@trpc/client';
import type { AppRouter } from '@/server/features';
import type { Change } from '@/server/live/news';
import { isSignedOut } from './api';

export type News = Change | { scope: 'disconnected' } | { scope: 'signed-out' };

export type Stop = () => void;

const RESUBSCRIBE_MS = 3_000;

export function holdStream(client: TRPCClient<AppRouter>, tell: (news: News) => void): Stop {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const subscribe = (): { unsubscribe: Stop } =>
    client.live.changes.subscribe(undefined, {
      onData: tell,
      onConnectionStateChange({ state, error }) {
        if (state === 'connecting' && error) tell({ scope: 'disconnected' });
      },
      // The browser reconnects by itself after a broken stream, but not after an error page from a proxy.
      onError(error) {
        tell({ scope: isSignedOut(error) ? 'signed-out' : 'disconnected' });
        timer = setTimeout(() => (subscription = subscribe()), RESUBSCRIBE_MS);
      },
    });
  let subscription = subscribe();
  return () => {
    clearTimeout(timer);
    subscription.unsubscribe();
  };
}
