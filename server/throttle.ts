import { createHash } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import { RateLimiterMemory, type RateLimiterAbstract, type RateLimiterRes } from 'rate-limiter-flexible';
import { counted } from '@/lib/words';
import { getRuntime } from './runtime';

export interface Throttle {
  /** Counts one use, or several, or refuses it. */
  take(key: string, uses?: number): Promise<void>;
  /** Gives one use back. */
  refund(key: string): Promise<void>;
  /** Gives every use back. */
  clear(key: string): Promise<void>;
}

const inWords = (seconds: number): string =>
  seconds < 60 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute');

/** A key may be of any length, and a login is now and then a password typed in the wrong box. */
const digest = (key: string): string => createHash('sha256').update(key).digest('base64');

function throttle(what: string, points: number, duration: number, { shared = true } = {}): Throttle {
  const rate = { keyPrefix: what, points, duration };
  const own = shared ? undefined : new RateLimiterMemory(rate);
  const limiter = (): RateLimiterAbstract => own ?? getRuntime().limiter(rate);
  return {
    async take(key, uses = 1) {
      await limiter()
        .consume(digest(key), uses)
        .catch((refusal: RateLimiterRes | Error) => {
          if (refusal instanceof Error) throw refusal;
          const wait = inWords(Math.ceil(refusal.msBeforeNext / 1000));
          const message = `Too many ${what}: the limit is ${points} in ${inWords(duration)}. Try again in ${wait}.`;
          throw new TRPCError({ code: 'TOO_MANY_REQUESTS', message });
        });
    },
    async clear(key) {
      await limiter().delete(digest(key));
    },
    async refund(key) {
      await limiter().reward(digest(key));
    },
  };
}

const QUARTER_HOUR = 15 * 60;

export const THROTTLES = {
  /** By account and address together, so that a stranger's guesses do not lock the owner out. */
  guesses: throttle('failed sign-ins', 10, QUARTER_HOUR),
  guessesAtAccount: throttle('failed sign-ins to this account', 100, QUARTER_HOUR),
  guessesFromAddress: throttle('failed sign-ins from this address', 200, QUARTER_HOUR),
  /** A code is too long to guess, so there is no count for the account alone, by which a stranger could block it. */
  recoveries: throttle('tries of a recovery code', 10, QUARTER_HOUR),
  recoveriesFromAddress: throttle('tries of recovery codes from this address', 100, QUARTER_HOUR),
  confirmations: throttle('wrong passwords', 10, QUARTER_HOUR),
  accountExports: throttle('downloads of your data', 10, QUARTER_HOUR),
  signUps: throttle('sign-ups from this address', 200, QUARTER_HOUR),
  checks: throttle('checks from this address', 300, 60),
  /** Each check plays a few hundred characters. */
  packChecks: throttle('attempts to publish tables', 30, 60),
  /** Reading one takes time in step with its size. */
  gameFiles: throttle('kilobytes of game files sent or checked', 4000, 60),
  brings: throttle('tries at bringing a character in', 20, 60),
  crews: throttle('orders for NPCs', 60, 60),
  reactions: throttle('reactions', 30, 60),
  comments: throttle('comments', 20, 60),
  commands: throttle('commands', 1000, 10),
  /** Each process counts these three alone, so that a read costs PostgreSQL no write. */
  queries: throttle('queries', 2000, 10, { shared: false }),
  pages: throttle('pages and files from this address', 1000, 10, { shared: false }),
  sockets: throttle('sockets from this address', 1000, 10, { shared: false }),
  downloads: throttle('downloads', 60, 60),
};
