import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type pg from 'pg';
import type { Logger } from 'pino';
import { parseJson } from '@/lib/parse';
import { join, sql } from '../direct';
import type { News, Relay } from '../news';
import type { Audience } from '../store';
import type { Db } from '../transact';
import type { Target } from './address';
import { newClient } from './connect';
import { keyOf, shareDatabase } from './lock';

const RECONNECT_MS = 1_000;

interface Message {
  from: string;
  /** Tells the transactions of that process apart. */
  serial: number;
  news: News;
}

/** Passes a transaction's news to this process's streams, once however often it is called. */
type Delivery = () => Promise<void>;

/**
 * Passes news between the processes on one database. A NOTIFY is part of the write's transaction, so it goes out even
 * if its process dies just after the commit, or never gets the reply to it.
 */
export async function openRelay(
  target: Target,
  db: Db,
  audience: Audience,
  log: Logger,
): Promise<Relay & { close(): Promise<void> }> {
  const channel = `muster_${keyOf(target, 'news')}`;
  const self = randomUUID();
  let listener: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;
  let lastSerial = 0;
  // Our own news is delivered by its writer or on its notification, whichever comes first.
  const byNews = new WeakMap<News, Delivery>();
  const bySerial = new LRUCache<number, Delivery>({ max: 1_000 });

  function deliveryOf(all: readonly News[]): Delivery {
    let delivered: Promise<void> | undefined;
    async function deliver(): Promise<void> {
      for (const news of all) await audience.hear(db, news);
    }
    return () => (delivered ??= deliver());
  }

  function hear({ payload = '' }: pg.Notification): void {
    const message = parseJson(payload) as Message | undefined;
    if (message?.from === self) void bySerial.get(message.serial)?.();
    else if (message?.news) void audience.hear(db, message.news);
  }

  async function listen(): Promise<void> {
    const client = (listener = newClient(target.config));
    try {
      await client.on('notification', hear).connect();
      await shareDatabase(client, target);
      await client.query(`LISTEN ${channel}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    client.once('end', () => {
      if (!closed) log.warn('Lost the database. Reconnecting.');
      listenAgain();
    });
  }

  function listenAgain(): void {
    if (closed) return;
    const resume = (): void => {
      log.info('The database is back.');
      audience.missed();
    };
    retry = setTimeout(() => listen().then(resume, listenAgain), RECONNECT_MS);
  }

  await listen();
  return {
    notify(all) {
      const [serial, delivery] = [++lastSerial, deliveryOf(all)];
      bySerial.set(serial, delivery);
      for (const news of all) byNews.set(news, delivery);
      // One each, since a notification holds at most 8,000 bytes.
      const payloads = all.map(
        (news) => sql`(${JSON.stringify({ from: self, serial, news } satisfies Message)})`,
      );
      return sql`SELECT pg_notify(${channel}, payload) FROM (VALUES ${join(payloads)}) AS news (payload)`;
    },
    deliver: async (news) => byNews.get(news)?.(),
    async close() {
      closed = true;
      clearTimeout(retry);
      await listener.end();
    },
  };
}
