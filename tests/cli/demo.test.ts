import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'next-auth/jwt';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { SYSTEMS } from '@/lib/systems';
import { signInCookies } from '@/server/auth/cookies';
import { authOptions } from '@/server/auth/options';
import { readSession } from '@/server/auth/read-session';
import { boot, withRuntime } from '@/server/boot';
import { removeClosed } from '@/server/db/remove';
import { DEMO_ACCOUNTS } from '@/server/features/account/demo-accounts';
import { prepareDemo } from '@/server/demo/prepare';
import { demoSettings } from '@/server/demo/settings';
import { appRouter } from '@/server/features';
import { readSettings } from '@/server/settings';
import { muster, newFolder } from './support/muster';

const providersOf = (runtime) => authOptions(runtime).providers.map(({ id, options }) => options?.id ?? id);

describe('a demo', () => {
  const data = mkdtempSync(join(tmpdir(), 'muster-demo-'));
  const settings = demoSettings(readSettings({ MUSTER_MARKS: join(data, 'marks') }), data);
  let runtime;
  const as = (role) => appRouter.createCaller({ runtime, user: DEMO_ACCOUNTS[role], address: 'test' });

  beforeAll(async () => {
    await prepareDemo(settings);
    runtime = await boot(settings);
  }, 300_000);

  afterAll(async () => {
    await runtime.close();
    await removeClosed(settings.data);
  });

  it.each(SYSTEMS)('has a campaign of $name in full swing, with ledgers that verify', async ({ id }) => {
    const gm = as('gm');
    const { id: campaignId } = (await gm.campaign.list()).find(({ system }) => system.id === id);
    const kinds = {};
    const statuses = {};
    for (const { id: characterId, name, status } of (await gm.character.list({ campaignId })).items) {
      const file = await gm.character.file({ characterId });
      expect(verify(file, SYSTEMS).result).toBe('verified');
      statuses[name] = status;
      kinds[name] = file.ledger.map(({ kind }) => kind);
    }
    expect(statuses).toEqual({
      Halcyon: 'approved',
      Parallax: 'approved',
      Tern: 'submitted',
      Quill: 'draft',
      Ember: 'draft',
      Vesper: 'draft',
    });
    expect(kinds.Ember).toContain('request');
    expect(kinds.Vesper).toContain(kinds.Vesper.includes('roll') ? 'reject-roll' : 'reopen');
    expect((await as('player').play.feed({ campaignId })).items).toHaveLength(3);
  });

  it('keeps what its visitors did when it is started again', async () => {
    const [{ id: campaignId }] = await as('gm').campaign.list();
    await as('gm').campaign.update({ campaignId, name: 'Renamed' });
    await prepareDemo(settings);
    expect((await as('gm').campaign.get({ campaignId })).name).toBe('Renamed');
  });

  it('has its one-click sign-in only while it is served as a demo', () => {
    expect(providersOf(runtime)).toEqual(['credentials', 'demo']);
    expect(providersOf({ ...runtime, settings: readSettings({ MUSTER_DATA: settings.data }) })).toEqual([
      'credentials',
    ]);
  });

  it('honours its visitors’ sessions only while it is served as a demo', async () => {
    const token = { sub: DEMO_ACCOUNTS.gm.id };
    const cookie = `${signInCookies(runtime, {}).sessionToken.name}=${await encode({ token, secret: runtime.authSecret })}`;
    const userOn = async (served) => (await readSession(served, { cookie }))?.userId;
    expect(await userOn(runtime)).toBe(token.sub);
    expect(
      await userOn({ ...runtime, settings: readSettings({ MUSTER_DATA: settings.data }) }),
    ).toBeUndefined();
  });

  it('does not let a visitor delete its accounts', async () => {
    await expect(as('player').account.delete({ confirmation: 'Demo Player' })).rejects.toThrow(/are shared/);
  });
});

it('takes neither database nor secret from the host’s environment', () => {
  const host = readSettings({
    PORT: '4000',
    MUSTER_DATA: '/srv/real',
    DATABASE_URL: 'postgresql://muster@db.example/real',
    NEXTAUTH_SECRET: 'real',
    DISCORD_CLIENT_ID: 'real',
    DISCORD_CLIENT_SECRET: 'real',
  });
  const { data, ...settings } = demoSettings(host, undefined);
  expect(data).toContain('muster-demo');
  expect(settings.port).toBe(4000);
  expect(JSON.stringify(settings)).not.toContain('real');
});

it('refuses a database that is not a demo’s, and leaves it as it was', async () => {
  const data = newFolder();
  await withRuntime(readSettings({ MUSTER_DATA: data }), async ({ db }) => {
    await db.user.create({ data: { name: 'Real' } });
    await db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
  });
  const stored = () => readFileSync(join(data, 'muster.db'));
  const before = stored();
  const { status, stderr } = await muster('start', '--demo', '--port', '0', '--data', data);
  expect(stderr).toMatch(/is not a demo’s/);
  expect(status).toBe(2);
  expect(stored().equals(before)).toBe(true);
});
