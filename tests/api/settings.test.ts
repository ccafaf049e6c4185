import { isAbsolute, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { Refusal } from '@/lib/refusal';
import { readSettings } from '@/server/settings';

it('needs nothing set, and then listens on loopback and trusts no proxy', () => {
  const settings = readSettings({});
  expect(settings).toMatchObject({ port: 3000, host: '127.0.0.1', trustProxy: false, discord: undefined });
  expect(isAbsolute(settings.data)).toBe(true);
});

it('takes an empty variable as not set', () => {
  const empty = { PORT: '', MUSTER_HOST: '', MUSTER_DATA: '', MUSTER_PUBLIC_URL: '', NEXTAUTH_SECRET: '' };
  expect(readSettings(empty)).toEqual(readSettings({}));
});

it.each([
  [{ PORT: '0' }, { port: 0 }],
  [{ PORT: '65535' }, { port: 65535 }],
  [{ MUSTER_HOST: '0.0.0.0' }, { host: '0.0.0.0' }],
  [{ MUSTER_DATA: 'saves' }, { data: resolve('saves') }],
  [{ MUSTER_PUBLIC_URL: 'https://muster.test:8443/a/?b' }, { publicOrigin: 'https://muster.test:8443' }],
  [{ DATABASE_URL: 'postgres://a:b@db/muster' }, { databaseUrl: 'postgres://a:b@db/muster' }],
  [
    { MUSTER_SIGN_UP: 'invited', MUSTER_LOG_LEVEL: 'warn' },
    { signUp: 'invited', logLevel: 'warn' },
  ],
  [{ MUSTER_TRUST_PROXY: 'true' }, { trustProxy: true }],
  [{ MUSTER_TRUST_PROXY: 'false' }, { trustProxy: false }],
  [{ DISCORD_CLIENT_ID: 'a', DISCORD_CLIENT_SECRET: 'b' }, { discord: { clientId: 'a', clientSecret: 'b' } }],
])('reads %j', (environment, settings) => expect(readSettings(environment)).toMatchObject(settings));

it.each([
  [{ PORT: '65536' }, '0 to 65535'],
  [{ PORT: '-1' }, '0 to 65535'],
  [{ PORT: '80.5' }, '0 to 65535'],
  [{ PORT: 'http' }, '0 to 65535'],
  [{ MUSTER_PUBLIC_URL: 'muster.test' }, 'MUSTER_PUBLIC_URL is an address such as'],
  [{ MUSTER_PUBLIC_URL: 'ftp://muster.test' }, 'MUSTER_PUBLIC_URL is an address such as'],
  [{ MUSTER_TRUST_PROXY: 'perhaps' }, 'MUSTER_TRUST_PROXY is true or false.'],
  [{ DATABASE_URL: 'mysql://db/muster' }, 'DATABASE_URL is an address such as'],
  [{ MUSTER_DAILY_BACKUPS: 'weekly' }, 'MUSTER_DAILY_BACKUPS is true or false.'],
  [{ MUSTER_SIGN_UP: 'closed' }, 'MUSTER_SIGN_UP is open or invited.'],
  [{ MUSTER_LOG_LEVEL: 'loud' }, 'MUSTER_LOG_LEVEL is debug, info'],
  [{ DISCORD_CLIENT_ID: 'a' }, 'needs both'],
  [{ DISCORD_CLIENT_SECRET: 'b' }, 'needs both'],
])('refuses %j', (environment, words) => {
  expect(() => readSettings(environment)).toThrow(Refusal);
  expect(() => readSettings(environment)).toThrow(words);
});
