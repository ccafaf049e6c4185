import type { TRPCClient } from '@trpc/client';
import type { AppRouter } from '@/server/routers';
import type { Change } from '@/server/services/live';

export type News = Change | { scope: 'disconnected' };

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
      onError() {
        tell({ scope: 'disconnected' });
        timer = setTimeout(() => (subscription = subscribe()), RESUBSCRIBE_MS);
      },
    });
  let subscription = subscribe();
  return () => {
    clearTimeout(timer);
    subscription.unsubscribe();
  };
}
