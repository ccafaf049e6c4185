import type { TRPCClient } from '@trpc/client';
import type { AppRouter } from '@/server/features';
import { holdStream, type News, type Stop } from './stream';

/**
 * A browser allows six connections to a host, so its tabs share one stream. A tab holds its own until it hears of
 * another, and only then fetches the code for an election. Only visible tabs count, because a phone freezes the rest.
 */
export function shareStream(client: TRPCClient<AppRouter>, userId: string, hear: (news: News) => void): Stop {
  const hold = (tell: typeof hear): Stop => holdStream(client, tell);

  function join(): Stop {
    const rollCall = new BroadcastChannel(`muster-tabs:${userId}`);
    let release: Stop | undefined = hold(hear);
    let state: 'alone' | 'sharing' | 'left' = 'alone';

    async function share(): Promise<void> {
      state = 'sharing';
      // First, since the other tabs' streams may have left no connection to fetch with.
      release?.();
      release = undefined;
      const election = await import('./elected-stream').catch(() => undefined);
      if (state !== 'sharing') return;
      release = election ? election.electStream(`muster-live:${userId}`, hold, hear) : hold(hear);
    }

    rollCall.onmessage = ({ data }) => {
      if (data === 'arrived') rollCall.postMessage('here');
      if (state === 'alone') void share();
    };
    rollCall.postMessage('arrived');
    return () => {
      state = 'left';
      release?.();
      rollCall.close();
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
