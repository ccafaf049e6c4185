import { BroadcastChannel, createLeaderElection } from 'broadcast-channel';
import type { News, Stop } from './stream';

/** The tabs on a channel elect one of them to `hold` the stream and pass the news on. */
export function electStream(
  name: string,
  hold: (tell: (news: News) => void) => Stop,
  hear: (news: News) => void,
): Stop {
  const channel = new BroadcastChannel<News>(name, { type: 'native' });
  channel.onmessage = hear;
  let release: Stop | undefined;
  let left = false;
  void createLeaderElection(channel)
    .awaitLeadership()
    .then(() => {
      if (left) return;
      release = hold((news) => {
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
