import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { errorOf } from '../api/support/checks';
import { Playing } from '../api/support/play';
import { emptyDatabase } from '../db/support/databases';
import { check } from '../engine/support/forge';
import { apiAt, openStream, PASSWORD, seatTable, signIn } from './support/http';
import { Muster } from './support/process';
import { musterOn } from './support/scene';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

describe('a server process', () => {
  let database, muster, table;

  beforeAll(async () => {
    database = await emptyDatabase();
    const settings = { MUSTER_LOG_LEVEL: 'debug', MUSTER_PUBLIC_URL: 'https://muster.example' };
    muster = await new Muster({ ...database.environment, ...settings }).start();
    table = await seatTable(muster);
  });

  afterAll(async () => {
    await muster.stop();
    await database.drop();
  });

  it('sends security headers, with a fresh nonce that every script of the page carries', async () => {
    const [page, again] = await Promise.all([fetch(muster.origin), fetch(muster.origin)]);
    const nonceOf = ({ headers }) =>
      /script-src 'self' 'nonce-([^']+)';/.exec(headers.get('content-security-policy'))[1];
    expect(nonceOf(page)).not.toBe(nonceOf(again));
    const scripts = (await page.text()).match(/<script[^>]*>/g);
    expect(scripts.filter((tag) => !tag.includes(`nonce="${nonceOf(page)}"`))).toEqual([]);
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'referrer-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'strict-transport-security': expect.stringContaining('max-age='),
    });
  });

  it.each([
    [{ origin: 'https://other.example' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ 'sec-fetch-site': 'same-origin' }, 200],
    [{ origin: 'https://muster.example' }, 200],
    [{ origin: 'its own' }, 200],
  ])('answers a command that comes with %j by %i', async (headers, status) => {
    const response = await fetch(`${muster.origin}/api/trpc/play.open`, {
      method: 'POST',
      headers: {
        ...(headers.origin === 'its own' ? { origin: muster.origin } : headers),
        'content-type': 'application/json',
        cookie: table.gm.cookie,
      },
      body: JSON.stringify({ campaignId: table.campaignId }),
    });
    expect(response.status).toBe(status);
  });

  it.runIf(hasPrlimit)(
    'says so when it cannot write, stays readable, and takes the same roll later',
    async () => {
      const limitFiles = (bytes) => spawnSync('prlimit', [`--pid=${muster.child.pid}`, `--fsize=${bytes}:`]);
      const character = await Playing.start(table.players[0], table.campaignId);
      await character.playTo('early-education/count');
      const { ledger } = character.view;
      const input = character.rollInput();

      limitFiles(1);
      for (let tries = 0; tries < 3; tries++) {
        expect(await errorOf(character.send('roll', input))).toMatchObject({
          message: expect.stringContaining('cannot write to its disk, which is probably full'),
          data: { httpStatus: 503 },
        });
        expect((await character.reload()).view.ledger).toEqual(ledger);
      }
      limitFiles('unlimited');
      await character.send('roll', input);

      await muster.stop('SIGKILL');
      await muster.start();
      const file = await table.gm.api.character.file({ characterId: character.characterId });
      expect(file.ledger.slice(ledger.length)).toMatchObject([{ kind: 'roll', nonce: input.nonce }]);
      expect(check(file).result).toBe('verified');
    },
  );

  it('signs an account’s devices out when the host resets its password', async () => {
    const [{ api, login }] = table.players;
    const { status, stdout } = await musterOn(database.environment, 'reset-password', login.toUpperCase());
    expect(status).toBe(0);
    expect(await api.account.me()).toBeNull();
    expect(await table.gm.api.account.me()).toMatchObject({ name: 'gm' });
    await expect(signIn(muster, login)).rejects.toThrow('do not match');
    expect(await apiAt(muster, await signIn(muster, login, stdout.trim())).account.me()).toMatchObject({
      name: login,
    });
  });

  it('stops cleanly with a stream open, and has logged its requests but none of their secrets', async () => {
    const { token, gm } = table;
    await (await fetch(`${muster.origin}/join/${token}`)).text();
    await (await fetch(`${muster.origin}/sign-in?next=/join/${token}`)).text();
    await gm.api.invite.preview({ token });
    const next = await openStream(muster, gm);
    await next();
    expect(await muster.stop()).toBe(0);
    await expect(next()).rejects.toThrow('terminated');

    const lines = muster.log.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ level: 'debug', method: 'GET', route: '/join/…', status: 200 }),
        expect.objectContaining({ route: '/api/trpc/invite.preview' }),
      ]),
    );
    for (const secret of [token, PASSWORD, gm.cookie.slice(-30)]) expect(muster.output).not.toContain(secret);
  });
});
