import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { shippedMigrations } from '@/server/db/migrations';
import { rollsCsv } from '@/server/http/rolls-csv';
import { muster, saved } from '@/tests/cli/support/muster';
import { connect, mockChannel } from '../support/channel';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

const ROLL = 4;

/** Plays the acts on a character's first roll. */
async function after(acts, scene) {
  const { gm, character, characterId } = (scene ??= await makeScene(server, 'rolled'));
  for (const act of acts) {
    const target = act === 'decline' ? character.verdictInput('request').target : ROLL;
    const input = { characterId, target, reason: 'Because' };
    await (act === 'request' ? character.send(act, input) : gm.api.review[act](input));
    await character.reload();
  }
  return scene;
}

const found = async ({ gm, campaignId }, verdict) =>
  (await gm.api.audit.rolls({ campaignId, verdict })).items.map(({ seq }) => seq);

describe.each([
  [['request', 'rejectRoll'], 'granted'],
  [['request', 'rewind'], 'granted'],
  [['approveRoll', 'request', 'rejectRoll'], 'granted'],
  [['request', 'decline', 'request', 'rejectRoll'], 'granted'],
  [['rejectRoll'], 'rejected'],
  [['request', 'decline', 'rejectRoll'], 'rejected'],
  [['request', 'approveRoll', 'rejectRoll'], 'rejected'],
])('after %j a roll is %s', (acts, verdict) => {
  it('in the ledger, the audit’s filter and its CSV', async () => {
    const scene = await after(acts);
    expect(scene.character.view.log[ROLL].fate).toBe(verdict);
    expect(await found(scene, verdict)).toEqual([ROLL]);
    const csv = await rollsCsv(server.db, scene.gm.user, scene.campaignId, new URLSearchParams());
    expect(parse(await csv.text(), { columns: true })).toMatchObject([{ verdict, reason: 'Because' }]);
  });

  it('in an index that was written before the two were told apart', async () => {
    const scene = await after(acts);
    await server.db.roll.updateMany({
      where: { ledgerId: scene.characterId },
      data: { verdict: 'rejected' },
    });
    const { sql } = shippedMigrations(server.db.dialect).find(({ name }) => name.startsWith('0002'));
    await server.db.$executeRawUnsafe(/UPDATE "Roll" SET "verdict" = 'granted'[^;]+/.exec(sql)[0]);
    expect(await found(scene, verdict)).toEqual([ROLL]);
  });
});

it('the rolls that a granted send-back takes with it are void', async () => {
  const scene = await makeScene(server, 'rolled');
  await scene.character.roll();
  await after(['request', 'rewind'], scene);
  expect([await found(scene, 'granted'), await found(scene, 'voided')]).toEqual([[ROLL], [6, 5]]);
});

it('Discord and the verifier call a granted reroll no rejection', async () => {
  const scene = await after(['request']);
  await server.runtime.outbox.settled();
  await connect(scene);
  await after(['rejectRoll'], scene);
  expect((await channel.messages()).join()).toContain('- Gail granted a reroll of Early Education');

  const file = await scene.gm.api.character.file({ characterId: scene.characterId });
  const { stdout } = await muster('verify', saved(file));
  expect(stdout).toContain('1 roll, 0 rejections, 1 granted reroll');
  expect(stdout).toMatch(/Reroll granted by \S+: entry 4, early-education\/count, which showed 4/);
  expect(stdout).not.toContain('Rejected');
});
