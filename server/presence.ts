import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { TRPCError } from '@trpc/server';
import { LIMITS } from '@/lib/limits';
import type { PresenceNews } from './db/news';

type Attendee = Pick<PresenceNews, 'campaignId' | 'userId'>;

interface Outlets {
  /** Tells the other processes. It never fails. */
  send(news: PresenceNews[]): Promise<void>;
  /** Someone has come to this campaign's table, or gone from it. */
  changed(campaignId: string): void;
}

export const PRESENCE_MS = {
  /** Outlasts a reload, or a socket that is opened again. */
  afterLeaving: 2_000,
  /** Outlasts two missed polls. */
  afterPoll: 10_000,
  /** How often a process repeats who is with it, and how long the others believe that. */
  repeat: 10_000,
  believed: 25_000,
};

/** Why a user counts as being at one table. */
interface Place extends Attendee {
  /** How many streams on this process hold it. */
  streams: number;
  /** By process, the timer that ends its word. This process's own runs once its last stream or poll has ended. */
  timers: Map<string, NodeJS.Timeout>;
}

/**
 * Who is at each campaign's table. Nothing is stored: each process knows its own pages and keeps telling the others,
 * so the users of one that dies are soon forgotten.
 */
export class Presence {
  #self = randomUUID();
  #places = new Map<string, Place>();
  #sending = Promise.resolve();
  #repeating = setInterval(() => this.#tell(this.#own()), PRESENCE_MS.repeat).unref();

  constructor(private readonly outlets: Outlets) {}

  /** The ids of those of the members who are here. */
  among(campaignId: string, members: readonly { id: string; userId: string | null }[]): string[] {
    return members.flatMap(({ id, userId }) => (this.#places.has(`${campaignId} ${userId}`) ? id : []));
  }

  /** Yields once, when the user counts as here, and ends with the signal. */
  async *attend(who: Attendee, signal = new AbortController().signal): AsyncGenerator<'here'> {
    const place = this.#arrive(who);
    if (place.streams >= LIMITS.streams) {
      const message = `An account has at most ${LIMITS.streams} pages open at one table. Close Muster somewhere else.`;
      throw new TRPCError({ code: 'TOO_MANY_REQUESTS', message });
    }
    place.streams++;
    try {
      yield 'here';
      if (!signal.aborted) await once(signal, 'abort');
    } finally {
      place.streams--;
      this.#keep(place, this.#self, PRESENCE_MS.afterLeaving);
    }
  }

  visit(who: Attendee): void {
    this.#keep(this.#arrive(who), this.#self, PRESENCE_MS.afterPoll);
  }

  hear({ process, here, asks, ...who }: PresenceNews): void {
    if (process === this.#self) return;
    if (here) this.#keep(this.#placeOf(who), process, PRESENCE_MS.believed);
    else this.#forget(who, process);
    if (asks) this.#tell(this.#own(who.campaignId));
  }

  /** Tells the other processes that everyone here has gone. */
  async close(): Promise<void> {
    const own = this.#own();
    clearInterval(this.#repeating);
    for (const { timers } of this.#places.values()) timers.forEach(clearTimeout);
    this.#places.clear();
    this.#tell(own);
    await this.#sending;
  }

  #isOwn = (place?: Place): boolean => !!place && (place.streams > 0 || place.timers.has(this.#self));

  #own = (campaignId?: string): Place[] =>
    [...this.#places.values()].filter(
      (place) => this.#isOwn(place) && (campaignId ?? place.campaignId) === place.campaignId,
    );

  #find = ({ campaignId, userId }: Attendee): Place | undefined =>
    this.#places.get(`${campaignId} ${userId}`);

  #placeOf({ campaignId, userId }: Attendee): Place {
    const known = this.#find({ campaignId, userId });
    if (known) return known;
    const place: Place = { campaignId, userId, streams: 0, timers: new Map() };
    this.#places.set(`${campaignId} ${userId}`, place);
    this.outlets.changed(campaignId);
    return place;
  }

  #arrive(who: Attendee): Place {
    const place = this.#placeOf(who);
    // A process that has just started has not heard who was there before it.
    if (!this.#isOwn(place)) this.#tell([place], this.#own(who.campaignId).length === 0);
    return place;
  }

  #keep(place: Place, process: string, ms: number): void {
    clearTimeout(place.timers.get(process));
    place.timers.set(process, setTimeout(() => this.#forget(place, process), ms).unref());
  }

  #forget(who: Attendee, process: string): void {
    const place = this.#find(who);
    if (!place) return;
    clearTimeout(place.timers.get(process));
    place.timers.delete(process);
    if (place.streams > 0) return;
    if (process === this.#self) this.#tell([place]);
    if (place.timers.size > 0) return;
    this.#places.delete(`${who.campaignId} ${who.userId}`);
    this.outlets.changed(who.campaignId);
  }

  /** One message at a time, each saying how things stand as it goes, so that the last word is the true one. */
  #tell(attendees: readonly Attendee[], asks = false): void {
    if (attendees.length === 0) return;
    const newsOf = ({ campaignId, userId }: Attendee): PresenceNews => {
      const here = this.#isOwn(this.#find({ campaignId, userId }));
      return { scope: 'presence', process: this.#self, campaignId, userId, here, asks };
    };
    this.#sending = this.#sending.then(() => this.outlets.send(attendees.map(newsOf)));
  }
}
