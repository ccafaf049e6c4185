import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { backUp, restore } from '@/server/backups';
import { PGBOUNCER } from '@/server/setup/postgresql.mjs';
import { makeScene } from '../api/support/play';
import { newBackupPath, newUrl, refusalAt, serverAt, settingsFor } from './support/connecting';
import { behindPgBouncer } from './support/pgbouncer';

describe.skipIf(!PGBOUNCER)('behind PgBouncer', () => {
  it('plays, passes news, keeps a restore out and then lets it in, in session mode', async () => {
    const url = `${await behindPgBouncer(await newUrl(), 'pool_mode = session')}?schema=table`;
    const [here, there] = [await serverAt(url), await serverAt(url)];
    const { gm, character, characterId } = await makeScene(here, 'child');
    const heard = once(there.runtime.live, gm.id);
    await character.roll();
    expect(await heard).toMatchObject([{ scope: 'character', characterId }]);
    expect(await here.db.$queryRaw`SHOW idle_in_transaction_session_timeout`).toEqual([
      { idle_in_transaction_session_timeout: '1min' },
    ]);

    const backup = newBackupPath();
    await backUp(settingsFor(url), backup);
    await expect(restore(settingsFor(url), backup, true)).rejects.toThrow('Stop it first');
    for (const server of [here, there]) await server.close();
    expect((await restore(settingsFor(url), backup, true)).contents).toBe(
      '4 accounts, 2 campaigns and 1 character',
    );
  });

  it.each([
    'pool_mode = transaction',
    'pool_mode = statement',
    'pool_mode = transaction\nserver_round_robin = 1',
  ])('refuses %j, and says what to set', async (settings) => {
    expect(await refusalAt(await behindPgBouncer(await newUrl(), settings))).toContain(
      'Set pool_mode = session',
    );
  });

  it('says so if the pool is too small', async () => {
    const url = await behindPgBouncer(await newUrl(), 'default_pool_size = 1');
    expect(await refusalAt(`${url}?connect_timeout=2`)).toContain('no connection to spare');
  });

  it('passes on its refusal of an option', async () => {
    const url = await behindPgBouncer(await newUrl());
    expect(await refusalAt(`${url}?statement_timeout=5000`)).toContain('unsupported startup parameter');
  });
});
