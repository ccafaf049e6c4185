import { createTRPCClient, createWSClient, wsLink, type TRPCLink } from '@trpc/client';
import type { AppRouter } from '@/server/features';
import type { Change } from '@/server/live/news';

export interface SocketEvents {
  /** The socket is signed in and follows the news. Calls may go through this link until it is lost. */
  onLive(link: TRPCLink<AppRouter>): void;
  onChange(change: Change): void;
  /** It has failed or closed, and will not open again. */
  onLost(error?: unknown): void;
}

/** A phone that changes network loses its socket without notice. Pings let it tell. */
const KEEP_ALIVE = { enabled: true, intervalMs: 10_000, pongTimeoutMs: 15_000 };

/** A function, since the server has no such class to extend. */
const adapted = (): typeof WebSocket =>
  class extends WebSocket {
    /** tRPC puts all the calls of a moment in one message, which could pass the server's limit on a batch. */
    override send(text: string): void {
      // A ping may fall due while the socket is closing.
      if (this.readyState > this.OPEN) return;
      if (!text.startsWith('[')) return super.send(text);
      for (const call of JSON.parse(text) as unknown[]) super.send(JSON.stringify(call));
    }

    /**
     * On a dead network the browser would wait a long time for the server's close frame, and calls would wait with it.
     */
    override close(): void {
      super.close();
      this.dispatchEvent(new Event('close'));
    }
  };

/** Opens one socket. The result closes it, once the calls under way are answered. */
export function openSocket(url: string, events: SocketEvents): () => void {
  let closed = false;
  function close(): void {
    if (closed) return;
    closed = true;
    void client.close();
  }
  function lose(error?: unknown): void {
    if (closed) return;
    close();
    events.onLost(error);
  }

  const client = createWSClient({
    url,
    WebSocket: adapted(),
    keepAlive: KEEP_ALIVE,
    onClose: () => lose(),
    onError: () => lose(),
  });
  const link = wsLink<AppRouter>({ client });
  createTRPCClient<AppRouter>({ links: [link] }).live.changes.subscribe(undefined, {
    onStarted: () => events.onLive(link),
    onData: events.onChange,
    onError: lose,
  });
  return close;
}
