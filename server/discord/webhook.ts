import { z } from 'zod';
import { Refusal } from '@/lib/refusal';

/** All that touches the outside world, so that a test can stand in for it. */
export interface Transport {
  fetch(url: string, request: RequestInit): Promise<Response>;
  /** A signal cuts it short. */
  pause(seconds: number, signal?: AbortSignal): Promise<void>;
}

/** Why a message was not delivered. Discord asks that a webhook which is `gone` be never called again. */
export type Failure = 'gone' | 'forbidden' | 'refused' | 'unreachable' | 'limited';

export interface Reply {
  failure: Failure | null;
  /** The seconds that must pass before this webhook is called again, or any webhook if it is `global`. */
  wait: number;
  global?: boolean;
}

export interface Message {
  content: string;
  /** The one Discord user whom it may mention. Without this it mentions nobody, whatever it says. */
  mentions?: string;
}

export const CONTENT_LIMIT = 2_000;

const ADDRESS =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{17,20}\/[\w-]{1,200})\/?(?:\?thread_id=(\d{17,20}))?$/;

const SUPPRESS_EMBEDS = 1 << 2;
const TIMEOUT_MS = 10_000;
/** Discord bans an address for 10,000 such answers in 10 minutes, which at this pace 500 channels cannot reach. */
const FORBIDDEN_SECONDS = 60;
const DAY_IN_SECONDS = 24 * 60 * 60;

/**
 * Only the ids and the token are kept of what was typed, so no request can go anywhere else. The version is named
 * because older ones give their waits in milliseconds, and without `wait` Discord does not report a lost message.
 */
export function webhookAddress(typed: string): string {
  const [, webhook, thread] = ADDRESS.exec(typed) ?? [];
  if (!webhook) {
    throw new Refusal(
      'That is not a Discord webhook address. One starts with https://discord.com/api/webhooks/ and ends with its token.',
    );
  }
  return `https://discord.com/api/v10/webhooks/${webhook}?wait=true${thread ? `&thread_id=${thread}` : ''}`;
}

/** A wait that makes no sense counts as a minute. */
const seconds = z.coerce.number().positive().max(DAY_IN_SECONDS).catch(60);

const rateLimit = z.object({ retry_after: z.number().optional(), global: z.boolean().optional() }).catch({});

function failureOf({ ok, status }: Response): Failure | null {
  if (ok) return null;
  // The token is wrong, or the webhook deleted.
  if (status === 401 || status === 404) return 'gone';
  // A locked thread, a moderation rule, or Cloudflare turning this address away: each of them can pass.
  if (status === 403) return 'forbidden';
  return status >= 500 ? 'unreachable' : 'refused';
}

async function readReply(response: Response): Promise<Reply> {
  const { headers } = response;
  const body: unknown = await response.json().catch(() => undefined);
  if (response.status === 429) {
    const { retry_after: wait = headers.get('retry-after'), global } = rateLimit.parse(body);
    return { failure: 'limited', wait: seconds.parse(wait), global };
  }
  const spent = headers.get('x-ratelimit-remaining') === '0';
  const wait = spent ? seconds.parse(headers.get('x-ratelimit-reset-after')) : 0;
  const failure = failureOf(response);
  return { failure, wait: failure === 'forbidden' ? Math.max(wait, FORBIDDEN_SECONDS) : wait };
}

/** One try. An error is not passed on, since it may quote the address. */
export const execute = (transport: Transport, url: string, { content, mentions }: Message): Promise<Reply> =>
  transport
    .fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'DiscordBot (muster-rpg, 1)' },
      body: JSON.stringify({
        content,
        allowed_mentions: { parse: [], users: mentions && [mentions] },
        flags: SUPPRESS_EMBEDS,
      }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    .then(readReply, () => ({ failure: 'unreachable', wait: 0 }));
