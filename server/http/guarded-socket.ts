import type { Encoder } from '@trpc/server/adapters/ws';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { LIMITS } from '@/lib/limits';
import { parseJson } from '@/lib/parse';

/** From RFC 6455, section 7.4.1. */
export const CLOSE_CODES = { normal: 1000, goingAway: 1001, malformed: 1007, refused: 1008, tooLarge: 1009 };

const MALFORMED = 'A message is a tRPC call, or a list of them, as JSON text.';
const TOO_LARGE = `A message is at most ${LIMITS.requestBytes / 2 ** 20} MB.`;
const TOO_MANY = `A message holds at most ${LIMITS.batch} calls.`;
const FLOOD = `A socket takes at most ${LIMITS.socketCalls} calls in 10 seconds, and fewer if they are large.`;

const FLOOD_WINDOW_MS = 10_000;

/** A message counts as one more call for each such part of it. */
const BYTES_PER_CALL = 16 * 1024;

/** How long a socket that is to close waits for the replies that it owes. */
const REPLY_DEADLINE_MS = 2_000;

const id = z.union([z.number(), z.string().max(64)]);

const callsSchema = z.array(
  z.discriminatedUnion('method', [
    z.object({
      id,
      jsonrpc: z.literal('2.0').optional(),
      method: z.enum(['query', 'mutation', 'subscription']),
      params: z.object({ path: z.string().max(100), input: z.unknown().optional() }),
    }),
    z.object({ id, method: z.literal('subscription.stop') }),
  ]),
);

export interface SocketCall {
  path: string;
  began: number;
}

/** A socket that closes itself, with a reason, on a message that is too large or malformed, and on a flood. */
export class GuardedSocket extends WebSocket {
  #window = { began: -Infinity, calls: 0 };
  #unanswered = new Map<unknown, SocketCall>();
  #closeIfIdle?: () => void;

  get isOpen(): boolean {
    return this.readyState === WebSocket.OPEN;
  }

  /** `ws` itself closes on a message past its `maxPayload`, and on a broken frame, with a code alone. */
  override close(code?: number, reason?: string | Buffer): void {
    if (code === undefined) super.close();
    else super.close(code, reason ?? (code === CLOSE_CODES.tooLarge ? TOO_LARGE : MALFORMED));
  }

  /** Closes once the calls under way are answered. */
  closeAfterReplies(code: number, reason: string): void {
    if (this.#closeIfIdle) return;
    setTimeout(() => this.close(code, reason), REPLY_DEADLINE_MS).unref();
    // A reply is sent just after it is encoded.
    this.#closeIfIdle = () => setImmediate(() => this.#unanswered.size > 0 || this.close(code, reason));
    this.#closeIfIdle();
  }

  /**
   * Starts counting, and gives the encoder through which tRPC's adapter reads and writes. `onSend` is told of each
   * message that goes out, with the call that it answers, if any.
   */
  guard(onSend: (answered?: SocketCall) => void): Encoder {
    // The adapter answers pings without decoding them.
    for (const event of ['message', 'ping', 'pong'])
      this.on(event, (data: Buffer) => this.#count(1 + Math.floor(data.length / BYTES_PER_CALL)));
    return {
      decode: (data) => (this.isOpen ? this.#read(data) : []),
      encode: (message) => {
        const { id: answered } = message as { id: unknown };
        onSend(this.#unanswered.get(answered));
        this.#unanswered.delete(answered);
        this.#closeIfIdle?.();
        return JSON.stringify(message);
      },
    };
  }

  #count(calls: number): void {
    const now = performance.now();
    if (now - this.#window.began > FLOOD_WINDOW_MS) this.#window = { began: now, calls: 0 };
    this.#window.calls += calls;
    if (this.#window.calls > LIMITS.socketCalls) this.close(CLOSE_CODES.refused, FLOOD);
  }

  /** The calls in a message. There are none if the socket closes on it. */
  #read(data: unknown): unknown[] {
    const given = [typeof data === 'string' ? parseJson(data) : undefined].flat();
    if (given.length > LIMITS.batch) return this.#refuse(CLOSE_CODES.tooLarge, TOO_MANY);
    const { data: calls } = callsSchema.safeParse(given);
    if (!calls?.length) return this.#refuse(CLOSE_CODES.malformed, MALFORMED);
    this.#count(calls.length - 1);
    if (!this.isOpen) return [];
    for (const call of calls)
      if (call.method === 'query' || call.method === 'mutation')
        this.#unanswered.set(call.id, { path: call.params.path, began: performance.now() });
    return calls;
  }

  #refuse(code: number, reason: string): [] {
    this.close(code, reason);
    return [];
  }
}
