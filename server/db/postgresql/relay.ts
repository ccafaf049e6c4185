import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Logger } from 'pino';
import { parseJson } from '@/lib/parse';
import type { Audience, Relay } from '../store';
import { connectionConfig } from './connect';
import { shareDatabase } from './lock';
import { watchPeers } from './peers';

const CHANNEL = 'muster_live';
const RECONNECT_MS = 1_000;

/** A notification holds at most 8,000 bytes, and a campaign's members would not fit in one. */
const USERS_AT_ONCE = 100;

interface Message {
  from: string;
  userIds: string[];
  news: unknown;
}

/** Passes live news between the processes on one database, by LISTEN and NOTIFY. */
export async function openRelay(url: string, pool: pg.Pool, audience: Audience, log: Logger): Promise<Relay> {
  const self = randomUUID();
  let listener: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function hear({ payload = '' }: pg.Notification): void {
    const message = parseJson(payload) as Message | undefined;
    if (message?.userIds && message.from !== self) audience.hear(message.userIds, message.news);
  }

  async function listen(): Promise<void> {
    // Every failure ends the connection as well, which is where it is dealt with.
    const client = (listener = new pg.Client(connectionConfig(url)).on('error', () => undefined));
    try {
      await client.on('notification', hear).connect();
      await shareDatabase(client);
      await client.query(`LISTEN ${CHANNEL}`);
      await watchPeers(client, audience.missed);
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
    send(userIds, news) {
      for (let start = 0; start < userIds.length; start += USERS_AT_ONCE) {
        const message: Message = { from: self, userIds: userIds.slice(start, start + USERS_AT_ONCE), news };
        pool
          .query('SELECT pg_notify($1, $2)', [CHANNEL, JSON.stringify(message)])
          .catch((err: unknown) => log.warn({ err }, 'Could not tell the other processes of a change.'));
      }
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await listener.end();
    },
  };
}
