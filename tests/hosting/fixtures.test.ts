import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { findSystem } from '@/lib/systems';
import { checkPassword } from '@/server/features/account/accounts';
import { ROOT } from '@/server/setup/root.mjs';
import { makeMove } from '../api/support/moves';
import { Playing } from '../api/support/play';
import { personAt } from './support/fixtures';
import { PASSWORD } from './support/http';
import { checkLedgers } from './support/ledgers';
import { musterOn, newDatabase, opened } from './support/scene';

const RELEASED = join(ROOT, 'tests/fixtures/data');

/** Signs in, checks what is there, and takes every draft and every ledger for play further. */
async function carryOn(environment) {
  const { db, runtime } = await opened(environment);
  const before = await checkLedgers(db);
  const person = async (login) => personAt(runtime, await checkPassword(db, login, PASSWORD, 'test'));
  const [gm, player] = [await person('gm'), await person('player')];

  const campaigns = await gm.api.campaign.list();
  expect(campaigns.map(({ system }) => system.id)).toEqual(
    expect.arrayContaining(['hardnova', 'micronauts', 'novarion', 'universe']),
  );
  for (const { id: campaignId, system } of campaigns) {
    const { published } = await gm.api.pack.get({ campaignId });
    expect(published).toEqual(findSystem(system.id).pack);
    const { items } = await gm.api.character.list({ campaignId });
    expect(items.map(({ status }) => status).sort()).toEqual(['approved', 'draft']);
    const withStatus = (wanted) =>
      new Playing(player, items.find(({ status }) => status === wanted).id).reload();
    expect((await withStatus('approved')).view).toMatchObject({ name: 'Zoë "Vex" O’Hara 星' });

    const draft = await (await withStatus('draft')).playTo();
    await draft.send('submit');
    await gm.api.review.approve(draft.verdictInput('submit'));
    await makeMove(player, campaignId, 'plain', { notation: 'd6' });
    const feed = await gm.api.play.feed({ campaignId });
    expect(feed.items.map(({ title, rejection }) => rejection ?? title)).toEqual([
      'd6',
      'd20',
      'Not your turn',
      '2d6+1',
    ]);
  }

  const after = await checkLedgers(db);
  for (const [id, entries] of before) expect(after.get(id).slice(0, entries.length)).toEqual(entries);
}

describe.each(readdirSync(RELEASED).map((version) => [version, join(RELEASED, version)]))(
  'the data of %s',
  (_, folder) => {
    it.skipIf(inject('cluster'))('opens as a database, goes on and verifies', async () => {
      const environment = await newDatabase();
      copyFileSync(join(folder, 'muster.db'), join(environment.MUSTER_DATA, 'muster.db'));
      await carryOn(environment);
    });

    it('is restored from a backup, goes on and verifies', async () => {
      const environment = await newDatabase();
      expect(await musterOn(environment, 'restore', join(folder, 'muster.backup'))).toMatchObject({
        status: 0,
      });
      await carryOn(environment);
    });
  },
);
