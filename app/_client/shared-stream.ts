import type { TRPCClient } from '@trpc/client';
import { BroadcastChannel, createLeaderElection } from 'broadcast-channel';
import type { AppRouter } from '@/server/routers';
import type { Change } from '@/server/services/live';

export type News = Change | { scope: 'disconnected' };

const RESUBSCRIBE_MS = 3_000;

type Stop = () => void;

function holdStream(client: TRPCClient<AppRouter>, tell: (news: News) => void): Stop {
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

/**
 * A browser allows six connections to a host, so its tabs share one stream: they elect one tab to hold it and
 * pass the news on. Only visible tabs stand, because a phone freezes the others.
 */
export function shareStream(client: TRPCClient<AppRouter>, userId: string, hear: (news: News) => void): Stop {
  function join(): Stop {
    const channel = new BroadcastChannel<News>(`muster-live:${userId}`, { type: 'native' });
    channel.onmessage = hear;
    let release: Stop | undefined;
    let left = false;
    void createLeaderElection(channel)
      .awaitLeadership()
      .then(() => {
        if (left) return;
        release = holdStream(client, (news) => {
          hear(news);
          void channel.postMessage(news);
        });
      });
    // Whatever happened before this tab joined went unheard.
    hear({ scope: 'everything' });
    return () => {
      left = true;
      release?.();
      void channel.close();
    };
  }

  let leave: Stop | undefined;
  const follow = (): void => {
    leave?.();
    leave = document.hidden ? undefined : join();
  };
  follow();
  document.addEventListener('visibilitychange', follow);
  return () => {
    document.removeEventListener('visibilitychange', follow);
    leave?.();
  };
}
