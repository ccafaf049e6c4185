import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { approved, campaignOf, mutate, playTo, query, signedUp, start } from './support/api';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

/** It is entry 4. */
const FIRST_ROLL = 'early-education/count';
const HUMAN = { species: 'human' };

const rolls = (page) => page.getByRole('list', { name: 'Rolls' }).locator('> li');

async function rolledOnce(player, campaignId, name) {
  const characterId = await start(player, campaignId);
  await mutate(player, 'character.write', { characterId, name });
  const { turn, commitment } = await playTo(player, characterId, FIRST_ROLL, HUMAN);
  const input = { characterId, step: turn.step, commitment, nonce: 'cd'.repeat(16) };
  return (await mutate(player, 'character.roll', input)).character;
}

async function rollInPlay(page, campaignId) {
  const { moves, commitment } = await mutate(page, 'play.open', { campaignId });
  const move = { move: 'plain', choices: { notation: '2d6' }, nonce: 'ab'.repeat(16) };
  return (await mutate(page, 'play.make', { campaignId, moves, commitment, ...move })).play;
}

test('the GM sees rolls land, filters them, approves one, and opens its proof, the CSV and the luck report', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, {}, undefined, NARROW);
  await gm.goto(`/campaigns/${campaignId}/audit`);
  await expect(panel(gm, 'Rolls')).toContainText('None yet.');
  const { key } = (await rolledOnce(player, campaignId, 'Vex')).ledger[4];
  await rollInPlay(player, campaignId);
  await expect(rolls(gm)).toContainText([
    /Ada.*Faces checked by this browser/,
    /Vex.*Faces checked by this browser/,
  ]);
  await inspect(gm);

  await gm.getByLabel('Verdict').selectOption('Waiting');
  await gm.reload();
  await expect(rolls(gm)).toHaveText([/Vex/]);
  const [file] = await Promise.all([
    gm.waitForEvent('download'),
    gm.getByRole('link', { name: 'Download CSV' }).click(),
  ]);
  expect(
    readFileSync(await file.path(), 'utf8')
      .trim()
      .split('\n')
      .slice(1),
  ).toEqual([expect.stringContaining(key)]);
  await button(gm, 'Approve').click();
  await expect(panel(gm, 'Rolls')).toContainText('No roll fits these filters.');

  await gm.getByLabel('Verdict').selectOption('Approved');
  await gm.getByRole('link', { name: 'See the proof' }).click();
  await expect(gm.getByRole('list', { name: 'Proof' })).toContainText(key);
  await inspect(gm);

  await gm.getByRole('link', { name: 'All rolls' }).click();
  await gm.getByRole('link', { name: 'Luck report' }).click();
  await expect(panel(gm, 'd6')).toContainText('3 d6s averaged');
  await expect(panel(gm, 'd6').locator('.recharts-bar-rectangle path').first()).toBeVisible();
  await rollInPlay(gm, campaignId);
  await expect(panel(gm, 'd6')).toContainText('5 d6s averaged');
  await gm.getByRole('radio', { name: /^Morgan/ }).click();
  await expect(panel(gm, 'd6')).toContainText('2 d6s averaged');
  await gm.getByText('Show the counts').click();
  await inspect(gm);
});

test('entries edited in the database are flagged to the GM and to the player, beside the sound rolls', async ({
  device,
  server,
}) => {
  const { gm, player, campaignId } = await campaignOf(device);
  await rolledOnce(player, campaignId, 'Sound');
  const cut = await rolledOnce(player, campaignId, 'Cut');
  const changed = await rolledOnce(player, campaignId, 'Vex');
  const play = await rollInPlay(player, campaignId);

  const db = createClient({ url: pathToFileURL(join(server.data, 'muster.db')).href, timeout: 30_000 });
  const edit = (id, seq, json, ...args) =>
    db.execute(`UPDATE Entry SET json = ${json} WHERE ledgerId = ? AND seq = ?`, [...args, id, seq]);
  await edit(
    changed.id,
    4,
    `json_set(json, '$.faces', json(?))`,
    `[${(changed.ledger[4].faces[0] % 6) + 1}]`,
  );
  await edit(cut.id, 2, 'substr(json, 1, 20)');
  await edit(play.ledgerId, 2, `json_remove(json, '$.dice')`);
  db.close();

  const alarm = 'The ledger of Vex fails its checkEntry 4: Its hash does not match its contents.';
  for (const page of [gm, player]) {
    await page.goto(`/campaigns/${campaignId}/audit`);
    await expect(panel(page, 'Rolls')).toContainText(alarm);
    await expect(panel(page, 'Rolls')).toContainText('The ledger of this character fails its check. Entry 2');
    await expect(rolls(page)).toContainText([
      'This roll fails its check',
      /Vex.*Check failed/,
      'cannot be read',
      /Sound.*Faces checked by this browser/,
    ]);
    await page.goto(`/characters/${changed.id}`);
    await expect(page.getByRole('main')).toContainText(alarm);
  }
});

test('a stranger checks a file and a link @long', async ({ device }) => {
  const scene = await campaignOf(device);
  const { id: characterId, ledger } = await approved(scene, 'Vex');
  const file = await query(scene.player, 'character.file', { characterId });
  const stranger = await device(NARROW);
  const main = stranger.getByRole('main');
  const choose = (text) =>
    stranger
      .getByLabel('Choose or drop a character file')
      .setInputFiles({ name: 'vex.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const link = ({ seq, hash }) => `/check?character=${characterId}&seq=${seq}&hash=${hash}`;

  await stranger.goto(link({ seq: 1, hash: ledger[0].hash }));
  await expect(main).toContainText('Not known');
  await stranger.goto(link(ledger[0]));
  await expect(main).toContainText('Superseded');

  await choose(JSON.stringify(file));
  await expect(panel(stranger, 'vex.json')).toContainText(
    /The file is consistent.*Origin: campaign, attempt 1/,
  );
  await expect(panel(stranger, 'What this server says')).toContainText('it is approved for play');
  await inspect(stranger);

  const roll = file.ledger.find(({ kind }) => kind === 'roll');
  roll.faces = [(roll.faces[0] % 6) + 1];
  await choose(JSON.stringify(file));
  await expect(main).toContainText(`The file fails its check at entry ${roll.seq}`);
  await expect(panel(stranger, 'What this server says')).toBeHidden();

  await stranger.getByLabel('Choose or drop a character file').evaluate((input) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(Array(257).fill(new Blob([new Uint8Array(2 ** 20)])), 'huge.json'));
    input.files = dropped.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(main).toContainText('a character file is at most 256 MB');
});

test('the party page follows who waits on whom, and keeps closed sheets closed @long', async ({ device }) => {
  const { gm, player, campaignId, token } = await campaignOf(device, { policy: { mode: 'each-roll' } });
  const other = await signedUp(await device(NARROW), 'Bo');
  await mutate(other, 'invite.accept', { token });
  for (const page of [gm, other]) await page.goto(`/campaigns/${campaignId}/party`);
  const mustering = (page) => panel(page, 'Still mustering').getByRole('listitem');
  await expect(mustering(other)).toContainText([/Ada.*No character yet/, /Bo.*No character yet/]);

  await rolledOnce(player, campaignId, 'Vex');
  await expect(mustering(gm).first()).toContainText(/Vex.*waiting on you.*held until the GM approves 1 roll/);
  await expect(panel(gm, 'Skills that nobody has')).toContainText('Firearms');
  // A 1 earns no rolls as a child, and so ends that chapter.
  await expect(mustering(other).first()).toContainText(/Ada.*waiting on the GM.*At (Early|Higher) Education/);
  await expect(other.getByRole('main')).not.toContainText('Vex');

  await mutate(gm, 'campaign.update', { campaignId, policy: { openSheets: true } });
  await expect(panel(other, 'Side by side')).toContainText(/Vex.*Human/);
  await inspect(other);
});
