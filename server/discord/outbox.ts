import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Batch, type Item } from './batch';
import { execute, type Failure, type Message, type Transport } from './webhook';

/** A campaign's webhook as it is stored, which may change while its messages wait. */
export interface Channel {
  id: string;
  /** None once it is removed or gone. */
  address(): Promise<string | undefined>;
  record(address: string, failure: Failure | null): Promise<void>;
}

const GATHER_SECONDS = 3;
/** Discord allows an address 50 requests a second in all. */
const SPACING_SECONDS = 1 / 40;
/** After each try that goes unanswered. Their number is also that of the tries at one message. */
const BACKOFF_SECONDS = [2, 10, 30, 0];
const MOST_CHANNELS = 500;

/** Posts in the background. It is held in memory: the ledgers are the record, and a kill loses only notices. */
export class Outbox {
  transport: Transport = {
    fetch,
    pause: (seconds, signal) =>
      setTimeout(seconds * 1000, undefined, { ref: false, signal }).catch(() => undefined),
  };

  #batches = new Map<string, Batch>();
  #running = new Set<Promise<void>>();
  /** Resolves when the next request, to any webhook, may be made. */
  #gate = Promise.resolve();

  #stopping = new AbortController();

  constructor() {
    setMaxListeners(MOST_CHANNELS, this.#stopping.signal);
  }

  /** Starts work that no command waits for or can be failed by. */
  run(work: () => Promise<void>): void {
    const running = work()
      .catch((error: unknown) => console.error('Posting to Discord failed:', error))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  /** Resolves once nothing is left to post. */
  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  /** For a server that is stopping: posts what waits without gathering more, for at most this long. */
  async flush(milliseconds: number): Promise<void> {
    this.#stopping.abort();
    const deadline = new AbortController();
    await Promise.race([this.settled(), setTimeout(milliseconds, undefined, deadline)]);
    deadline.abort();
  }

  add(channel: Channel, items: readonly Item[]): void {
    const waiting = this.#batches.get(channel.id);
    if (waiting) return waiting.add(items);
    if (items.length === 0 || this.#batches.size >= MOST_CHANNELS) return;
    const batch = new Batch();
    batch.add(items);
    this.#batches.set(channel.id, batch);
    this.run(() => this.#drain(channel, batch));
  }

  async #drain(channel: Channel, batch: Batch): Promise<void> {
    try {
      while (!batch.isEmpty) {
        await this.transport.pause(GATHER_SECONDS, this.#stopping.signal);
        for (const message of batch.take()) if (!(await this.#deliver(channel, message))) return;
      }
    } finally {
      this.#batches.delete(channel.id);
    }
  }

  /** Resolves to whether the channel is still there. */
  async #deliver(channel: Channel, message: Message): Promise<boolean> {
    for (const backoff of BACKOFF_SECONDS) {
      await this.#holdGate(SPACING_SECONDS);
      const address = await channel.address();
      if (!address) return false;
      const { failure, wait, global } = await execute(this.transport, address, message);
      if (global) void this.#holdGate(wait);
      const again = backoff > 0 && (failure === 'limited' || failure === 'unreachable');
      if (!again) await channel.record(address, failure);
      const pause = wait || (again ? backoff : 0);
      if (pause > 0) await this.transport.pause(pause);
      if (!again) break;
    }
    return true;
  }

  /** Waits for the gate, and keeps it shut behind for a while. */
  #holdGate(seconds: number): Promise<void> {
    const turn = this.#gate;
    this.#gate = turn.then(() => this.transport.pause(seconds));
    return turn;
  }
}
