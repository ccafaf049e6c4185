import { httpBatchLink, type TRPCLink } from '@trpc/client';
import { LIMITS } from '@/lib/limits';
import type { AppRouter } from '@/server/features';
import { openSocket, type SocketEvents } from './socket';

const PATH = '/api/trpc';

const REOPEN_MS = { afterLoss: 250, afterFailure: 3_000 };

const DEADLINE_MS = 60_000;

/** A request on a network that has silently died would otherwise keep its page busy for good. */
function fetchInTime(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const request = new AbortController();
  init?.signal?.addEventListener('abort', () => request.abort());
  setTimeout(() => request.abort(), DEADLINE_MS);
  return fetch(url, { ...init, signal: request.signal });
}

/** How a tab reaches the server: over its socket while that is live, and otherwise over HTTP. */
class Connection {
  #socket?: TRPCLink<AppRouter>;

  /** Whether a socket has failed, and none is live since. */
  isPolling = false;

  /** Each task that runs while the socket is live, with what stops it if it is running. */
  #tasks = new Map<() => () => void, (() => void) | undefined>();

  get isLive(): boolean {
    return !!this.#socket;
  }

  link: TRPCLink<AppRouter> = (runtime) => {
    const http = httpBatchLink<AppRouter>({ url: PATH, maxItems: LIMITS.batch, fetch: fetchInTime })(runtime);
    // Account calls use HTTP, since they need the current cookie and a socket has only the one that it was opened with.
    return (call) =>
      (this.#socket && !call.op.path.startsWith('account.') ? this.#socket(runtime) : http)(call);
  };

  /** Starts a task on every socket that goes live, until the result is called. `start` returns what stops it. */
  whileLive(start: () => () => void): () => void {
    this.#tasks.set(start, this.#socket && start());
    return () => {
      this.#tasks.get(start)?.();
      this.#tasks.delete(start);
    };
  }

  #use(socket: TRPCLink<AppRouter> | undefined): void {
    this.#socket = socket;
    for (const [start, stop] of this.#tasks) {
      stop?.();
      this.#tasks.set(start, socket && start());
    }
  }

  /** Keeps a socket open until the result is called. */
  keepOpen({ onLive, onChange, onLost }: Omit<SocketEvents, 'onLive'> & { onLive(): void }): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const open = (): (() => void) => {
      let liveAt = Infinity;
      return openSocket(location.origin.replace('http', 'ws') + PATH, {
        onChange,
        onLive: (link) => {
          liveAt = Date.now();
          this.isPolling = false;
          this.#use(link);
          onLive();
        },
        onLost: (error) => {
          const lasted = Date.now() - liveAt > REOPEN_MS.afterFailure;
          timer = setTimeout(() => (close = open()), lasted ? REOPEN_MS.afterLoss : REOPEN_MS.afterFailure);
          this.isPolling = true;
          this.#use(undefined);
          onLost(error);
        },
      });
    };
    let close = open();
    return () => {
      clearTimeout(timer);
      this.#use(undefined);
      close();
    };
  }
}

/** A tab has one. On the server it is never used. */
export const connection = new Connection();
