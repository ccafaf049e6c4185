import { join } from 'node:path';
import { toString as drawQrCode } from 'qrcode';
import { expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '@/lib/limits';
import { runCloudflared } from '@/server/tunnel/cloudflared';
import { makeMove } from '../api/support/moves';
import { Socket } from '../api/support/socket';
import { newFolder } from '../cli/support/muster';
import { apiAt, PASSWORD, signIn } from './support/http';
import { Muster } from './support/process';
import { musterOn, newDatabase } from './support/scene';
import { standIn } from './support/tunnel';

const until = (check) => vi.waitFor(check, { timeout: 100_000, interval: 20 });

const expectEnded = ({ pid }) => expect(() => process.kill(pid, 0)).toThrow('ESRCH');

async function sharing(more = {}) {
  const tunnel = standIn(newFolder());
  const muster = new Muster({ ...(await newDatabase()), ...tunnel.environment, ...more });
  // Not SIGKILL, which would leave the stand-in running.
  onTestFinished(() => muster.stop());
  return { muster, tunnel };
}

async function enter(at, login, invite) {
  if (invite) await apiAt(at).account.signUp({ login, password: PASSWORD, invite });
  const cookie = await signIn(at, login);
  return { cookie, api: apiAt(at, cookie) };
}

it('lets a GM in once and players by invitation, and keeps their game when the address changes', async () => {
  const unsafe = { MUSTER_SIGN_UP: 'open', MUSTER_PUBLIC_URL: 'https://old.test', TUNNEL_TOKEN: 'named' };
  const { muster, tunnel } = await sharing({
    ...unsafe,
    DISCORD_CLIENT_ID: '42',
    DISCORD_CLIENT_SECRET: 'hush',
  });
  await muster.start('--share');
  const first = tunnel.latest();
  expect(first.token).toBeUndefined();
  expect(first.values).toMatchObject({ config: '', protocol: 'auto', 'no-autoupdate': true });
  await until(() => expect(muster.output).toContain('/first-account/'));
  expect(muster.output).toContain(`Players can reach it at ${first.address}\n`);
  expect(muster.output).toContain('The address changes at each start');
  const code = await drawQrCode(first.address, { type: 'terminal', small: true });
  expect(muster.output).toContain(code.trimEnd());

  const stranger = (invite) => apiAt(first).account.signUp({ login: 'eve', password: PASSWORD, invite });
  await expect(stranger()).rejects.toThrow('by invitation');
  const [, once] = muster.output.match(`${muster.origin}/first-account/([\\w-]+)`);
  const gm = await enter(muster, 'gm', once);
  // The GM's own browser comes over plain HTTP, where it would refuse a secure cookie.
  expect(gm.cookie).not.toContain('__Host-');
  await expect(stranger(once)).rejects.toThrow('by invitation');

  const { id: campaignId } = await gm.api.campaign.create({ name: 'Rim', system: 'hardnova' });
  const invites = () => gm.api.invite.get({ campaignId });
  const { links, publicOrigin } = await invites();
  expect(publicOrigin).toBe(first.address);
  const player = await enter(first, 'ada', links[0].token);
  expect(player.cookie).toContain('__Host-');
  await player.api.invite.accept({ token: links[0].token });
  const news = await new Socket(first.origin, { origin: first.address, cookie: player.cookie }).listen();
  await makeMove(player, campaignId, 'plain', { notation: 'd6' });
  expect(await news()).toMatchObject({ scope: 'play', campaignId });
  const played = await player.api.play.open({ campaignId });

  async function expectBack(earlier) {
    await until(() => expect(tunnel.latest().host).not.toBe(earlier.host));
    const next = tunnel.latest();
    const redirect = `${next.address}/api/auth/callback/discord`;
    await until(() => expect(muster.output).toContain(redirect));
    expectEnded(earlier);
    expect(await invites()).toMatchObject({ links, publicOrigin: next.address });
    expect(await (await enter(next, 'ada')).api.play.open({ campaignId })).toEqual(played);
    const { discord } = await (await fetch(`${next.origin}/api/auth/providers`)).json();
    expect(discord.callbackUrl).toBe(redirect);
    return next;
  }

  tunnel.setMode('offline');
  process.kill(first.pid, 'SIGKILL');
  await until(() => expect(muster.output).toMatch(/Players cannot reach Muster: .*no such host/));
  expect((await invites()).publicOrigin).toBeUndefined();
  tunnel.setMode('');
  const second = await expectBack(first);

  expect(await muster.stop('SIGINT')).toBe(0);
  expectEnded(second);
  muster.output = '';
  await muster.start('--share');
  await expectBack(second);
  expect(muster.output).not.toContain('/first-account/');
});

it('tells visitors apart behind the tunnel, believes no header from elsewhere, and insists on HTTPS', async () => {
  const { muster, tunnel } = await sharing({ MUSTER_TRUST_PROXY: 'true' });
  await muster.start('--share');
  const edge = tunnel.latest();
  const guess = (at, headers) => signIn({ origin: at.origin, headers }, 'gm', 'a guess').catch(String);
  const claiming = (place) => ({
    'x-forwarded-for': `198.51.100.${place}`,
    'cf-connecting-ip': `198.51.100.${place}`,
  });
  for (const at of [edge, muster]) {
    const guesses = await Promise.all(Array.from({ length: 11 }, (_, place) => guess(at, claiming(place))));
    expect(guesses.filter((answer) => answer.includes('Too many'))).toHaveLength(1);

    const sockets = Array.from(
      { length: LIMITS.sockets + 1 },
      (_, place) => new Socket(at.origin, claiming(place)),
    );
    const calls = await Promise.allSettled(sockets.map((socket) => socket.call('query', 'account.me')));
    expect(calls.filter(({ status }) => status === 'rejected')).toHaveLength(1);
  }
  expect(await guess(edge, { 'stand-in-visitor': '192.0.2.2' })).toContain('do not match');

  const plain = await fetch(`${edge.origin}/join/a?b`, {
    headers: { 'stand-in-scheme': 'http' },
    redirect: 'manual',
  });
  expect([plain.status, plain.headers.get('location')]).toEqual([308, `${edge.address}/join/a?b`]);
});

it('says how to install cloudflared', async () => {
  const environment = { ...(await newDatabase()), MUSTER_CLOUDFLARED: join(newFolder(), 'absent') };
  const { status, stderr } = await musterOn(environment, 'start', '--share');
  expect(status).toBe(2);
  for (const words of ['was not found', 'winget install', 'brew install', '.deb'])
    expect(stderr).toContain(words);
});

it('stops with the reason if the first tunnel cannot be opened', async () => {
  const { muster, tunnel } = await sharing();
  tunnel.setMode('offline');
  await expect(muster.start('--share')).rejects.toThrow('exited with 2');
  expect(muster.log).toMatch(/^Cannot share: .*no such host\nCheck this computer’s internet connection/);
});

/** The program alone, with timers that the test moves on. */
async function running(mode) {
  const tunnel = standIn(newFolder());
  tunnel.setMode(mode);
  vi.stubEnv('STAND_IN', tunnel.environment.STAND_IN);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // The test sends no request, so nothing is passed on to this address.
  const program = runCloudflared(tunnel.environment.MUSTER_CLOUDFLARED, 'http://127.0.0.1:0');
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const run = await vi.waitFor(tunnel.latest, { timeout: 100_000, interval: 1 });
  return { ...program, run };
}

it('gives up on a tunnel that has an address and never connects', async () => {
  const { opened, ended, run } = await running('stuck');
  vi.advanceTimersByTime(60_000);
  expect(await opened).toBeUndefined();
  expect(await ended).toContain('did not connect within a minute');
  expectEnded(run);
});

it('kills a program that will not stop', async () => {
  const { stop, run } = await running('stuck');
  const stopped = stop();
  vi.advanceTimersByTime(3_000);
  await stopped;
  expectEnded(run);
});

it('ends a program whose tunnel Cloudflare has dropped', async () => {
  const { opened, ended, run } = await running('');
  expect(await opened).toBe(run.address);
  process.kill(run.pid, 'SIGUSR2');
  expect(await ended).toBe('Cloudflare dropped the tunnel.');
});
