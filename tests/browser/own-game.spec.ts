import { readFile } from 'node:fs/promises';
import example from '@/lib/language/example.text';
import { hashOfText } from '@/lib/ledger/chain';
import { GAME_LIMITS } from '@/lib/limits';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { HOSTILE } from '../language/hostile';
import { campaignOf, mutate, query, signedUp } from './support/api';
import { builder, choose, download, prompt, roll, submit } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';
import { wireOf } from './support/wire';

const LONG = { tag: '@long' };
const builtIn = SYSTEMS.find(({ file }) => file);

const code = (page) => page.getByRole('textbox', { name: 'Game file' });
const status = (page) => panel(page, 'Draft').getByRole('status');
const dialog = (page) => page.getByRole('dialog');
const list = (scope, name) => scope.getByRole('list', { name, exact: true });
const activeLine = (page) => page.locator('.cm-activeLine');

const GAME = `format: muster-pack
version: 1
system: custom
name: Dust
dice: 2d6
traits:
  Home: { one of: Homes }
  Luck: 0
  Water: 3
tables:
  Homes:
    - { name: Dunes, gain: +2 Water, story: Grew up in the dunes. }
    - { name: Mesa, story: Grew up on a mesa. }
chapters:
  Youth:
    - pick: Home
    - roll: Luck
      dice: d6
    - tell: Found the sea.
      when: Luck > 6
`;

async function write(page, text) {
  await code(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function append(page, text) {
  await code(page).focus();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

async function savedText(gm, campaignId) {
  const { draft, published } = await query(gm, 'pack.get', { campaignId });
  return (draft ?? published).text;
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

const fileOf = (text) => ({ name: 'dust.yaml', mimeType: 'application/yaml', buffer: Buffer.from(text) });

async function newOwnGame(gm) {
  await gm.goto('/campaigns/new');
  await gm.getByLabel('Campaign name').fill('Dry Season');
  await gm.getByRole('radio', { name: /^Your own game/ }).check();
  await expect(gm.getByRole('radio', { name: 'The one-page example' })).toBeChecked();
}

async function openedId(gm) {
  await expect(code(gm)).toBeVisible();
  return new URL(gm.url()).pathname.split('/')[2];
}

test('a GM writes a game and publishes it, and a player makes a character whose file verifies', async ({
  device,
}) => {
  const [gm, player] = await Promise.all([
    signedUp(await device(), 'Morgan'),
    signedUp(await device(), 'Ada'),
  ]);
  await newOwnGame(gm);
  await expect(gm.getByLabel('Deadly', { exact: true })).toBeVisible();
  await button(gm, 'Create campaign').click();
  const campaignId = await openedId(gm);

  await write(gm, GAME.replace('Luck > 6', 'Lcuk > 6'));
  await expect(list(gm, 'Mistakes')).toContainText(/Line 20: Nothing is called .Lcuk/);
  await list(gm, 'Mistakes').getByRole('link').click();
  await expect(code(gm)).toBeFocused();
  await gm.keyboard.press('Shift+End');
  await gm.keyboard.type('when: Luck > 6');
  await expect(list(gm, 'Mistakes')).toHaveCount(0);
  await expect(prompt(gm)).toHaveText('Home');
  await expect(code(gm)).toBeFocused();

  // The life beside the text keeps its choice and its roll when a step is added.
  await choose(gm, 'Dunes');
  await roll(gm);
  const sheet = await panel(gm, 'Sheet').textContent();
  await append(gm, '    - ');
  await gm.keyboard.type('pi');
  await gm.getByRole('option', { name: /^pick/ }).click();
  await gm.keyboard.insertText('Mount\n      options: [Camel, Crawler]\n');
  await expect(prompt(gm)).toHaveText('Mount');
  expect((await panel(gm, 'Sheet').textContent()).match(/Luck\D*\d/)[0]).toBe(sheet.match(/Luck\D*\d/)[0]);
  await button(gm, 'Start again').click();
  await expect(prompt(gm)).toHaveText('Home');

  await button(gm, 'Check and publish').click();
  await expect(list(dialog(gm), 'What no life reached')).toContainText('Line 19');
  await button(gm, 'Publish version 2').click();
  await expect(status(gm)).toHaveText('Version 2 is published');

  const token = (await query(gm, 'invite.get', { campaignId })).path.split('/').at(-1);
  await mutate(player, 'invite.accept', { token });
  await player.goto(`/campaigns/${campaignId}`);
  await button(player, 'Start a character').click();
  await choose(player, 'Dunes');
  await roll(player);
  await choose(player, 'Camel');
  await submit(player, 'Sefa');
  const file = JSON.parse(await readFile(await download(player), 'utf8'));
  expect(verify(file, SYSTEMS).result).toBe('verified');
  expect(file.values).toMatchObject({ home: 'dunes', water: 5 });
  expect(file.rules.pack.text).toBe(`${GAME}    - pick: Mount\n      options: [Camel, Crawler]\n`);
});

test('a file with mistakes starts a campaign as its draft, on a phone', LONG, async ({ device }) => {
  const gm = await signedUp(await device(NARROW), 'Morgan');
  await newOwnGame(gm);
  await gm.getByRole('radio', { name: builtIn.name, exact: true }).check();
  await expect(gm.getByLabel(builtIn.houseRules[0].name, { exact: true })).toBeVisible();
  await gm.getByRole('radio', { name: 'A file of yours' }).check();
  await gm.locator('input[type=file]').setInputFiles(fileOf('#'.repeat(GAME_LIMITS.bytes + 1)));
  await expect(gm.getByText('A game file is at most 200 KB.')).toBeVisible();
  const wrong = GAME.replace('pick: Home', 'pik: Home');
  await gm.locator('input[type=file]').setInputFiles(fileOf(wrong.replaceAll('\n', '\r\n')));
  await expect(list(gm, 'Mistakes')).toContainText('Line 16: There is no step');
  await inspect(gm);
  await button(gm, 'Create campaign, with that draft').click();
  const campaignId = await openedId(gm);
  expect(await savedText(gm, campaignId)).toBe(wrong);

  await gm.goto(`/campaigns/${campaignId}/pack?line=16`);
  await expect(activeLine(gm)).toHaveText(/pik: Home/);
  await expect(list(gm, 'Mistakes')).toBeVisible();
  await expect(activeLine(gm)).toHaveAttribute('data-note', /There is no step/);
  await inspect(gm, ['light', 'dark']);
  await gm.getByRole('combobox', { name: 'Go to' }).selectOption('11');
  await expect(activeLine(gm)).toHaveText(/Homes:/);
  await gm.keyboard.press('ControlOrMeta+f');
  await gm.keyboard.type('luck');
  await expect(activeLine(gm)).toHaveText(/roll: Luck/);
  await gm.keyboard.press('Enter');
  await expect(gm.getByRole('search')).toContainText('3 of 3');
  await gm.keyboard.press('Escape');
  await expect(code(gm)).toBeFocused();
  await gm.keyboard.press('End');
  await gm.keyboard.press('Escape');
  await gm.keyboard.press('Tab');
  await expect(code(gm)).not.toBeFocused();
  await write(gm, GAME);
  await button(gm, 'Try it').click();
  await expect(prompt(gm)).toHaveText('Home');
  await inspect(gm);
  await button(builder(gm), 'Finish for me').click();
  await button(gm, 'Finish it').click();
  await expect(prompt(gm).first()).toHaveText('That is a whole life');
  await button(gm, 'Check and publish').click();
  await expect(button(gm, 'Publish version 2')).toBeVisible();
  await inspect(gm);
  await list(gm, 'What no life reached').getByRole('link').click();
  await expect(code(gm)).toBeFocused();
  await expect(activeLine(gm)).toHaveText(/Found the sea/);
});

test(
  'the draft outlasts a lost reply, a lost connection, a reload and the size limit',
  LONG,
  async ({ device }) => {
    const { gm, campaignId } = await campaignOf(device, { system: 'custom', game: GAME });
    const wire = await wireOf(gm);
    await wire.goto(`/campaigns/${campaignId}/pack`);

    const answer = wire.loseReplies('pack.write');
    await append(gm, '# one\n');
    await expect.poll(() => savedText(gm, campaignId)).toBe(`${GAME}# one\n`);
    await append(gm, '# two\n');
    answer();
    await expect(status(gm)).toHaveText('Draft saved');
    expect(await savedText(gm, campaignId)).toBe(`${GAME}# one\n# two\n`);

    let reconnect = wire.disconnect();
    await append(gm, '# three\n');
    await expect(status(gm)).toHaveText('Not saved', { timeout: 60_000 });
    reconnect();
    await expect(status(gm)).toHaveText('Draft saved', { timeout: 60_000 });

    reconnect = wire.disconnect();
    await append(gm, '# four\n');
    await gm.goto('/api/health');
    reconnect();
    await wire.goto(`/campaigns/${campaignId}/pack`);
    const whole = `${GAME}# one\n# two\n# three\n# four\n`;
    await expect.poll(() => savedText(gm, campaignId)).toBe(whole);

    const huge = `# ${'x'.repeat(GAME_LIMITS.bytes)}`;
    await append(gm, huge);
    await expect(panel(gm, 'Draft')).toContainText('A game file is at most 200 KB.');
    await gm.reload();
    expect(await downloaded(gm, 'Download them')).toBe(whole + huge);
    await button(gm, 'Drop them').click();
    await button(dialog(gm), 'Drop them').click();
    await expect(status(gm)).toHaveText('Draft saved');
    expect(await downloaded(gm, 'Download the file')).toBe(whole);
  },
);

test('two tabs share one draft, and it is published once however it is pressed', LONG, async ({ device }) => {
  const { gm, campaignId } = await campaignOf(device, { system: 'custom', game: GAME });
  const tab = await gm.context().newPage();
  const wire = await wireOf(gm);
  await wire.goto(`/campaigns/${campaignId}/pack`);
  await tab.goto(`/campaigns/${campaignId}/pack`);
  // One tab's save is answered while the other is being typed in.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  wire.intercept('pack.write', { call: () => held });
  await append(gm, '# zero\n');
  await expect(code(tab)).toContainText('# zero');
  await expect.poll(() => wire.inputsOf('pack.write')).toHaveLength(1);
  await append(tab, '# one');
  await expect(code(gm)).toContainText('# one');
  release();
  await tab.keyboard.type(', key by key and none lost\n');
  await expect(code(gm)).toContainText('# one, key by key and none lost');
  await tab.close();
  await append(gm, '# two\n');
  await expect
    .poll(() => savedText(gm, campaignId))
    .toBe(`${GAME}# zero\n# one, key by key and none lost\n# two\n`);
  await expect(status(gm)).toHaveText('Draft saved');

  await button(gm, 'Check and publish').click();
  const answer = wire.loseReplies('pack.publish');
  await button(gm, 'Publish version 2').dblclick();
  await expect(button(gm, 'This text is published')).toBeVisible();
  answer();
  await button(gm, 'This text is published').click();
  await expect(status(gm)).toHaveText('Version 2 is published');
  expect(await query(gm, 'pack.get', { campaignId })).toMatchObject({ version: 2, draft: null });
});

test(
  'a file that would never end is refused at its line, and the editor goes on',
  LONG,
  async ({ device }) => {
    const { gm, campaignId } = await campaignOf(device, { system: 'custom', game: GAME });
    await gm.goto(`/campaigns/${campaignId}/pack`);
    for (const kind of ['deep brackets', 'loops within loops']) {
      const [text, , limit] = HOSTILE[kind];
      await write(gm, text);
      // Typing at the end has all of the text parsed for its colours.
      await gm.keyboard.type('#');
      await gm.keyboard.press('Backspace');
      await button(gm, 'Check and publish').click();
      await expect(list(dialog(gm), 'Problems')).toContainText(new RegExp(`Line \\d+: .*${limit}`));
      await gm.keyboard.press('Escape');
      await expect(dialog(gm)).toHaveCount(0);
      await expect.poll(() => savedText(gm, campaignId)).toBe(text);
    }
    await write(gm, GAME);
    await expect(prompt(gm)).toHaveText('Home');
  },
);

test('the later of two GMs chooses, and a load or a discard asks first', LONG, async ({ device }) => {
  const { gm, player: second, campaignId } = await campaignOf(device, { system: 'custom', game: GAME });
  const { me } = await query(second, 'campaign.get', { campaignId });
  await mutate(gm, 'member.setRole', { campaignId, memberId: me.id, role: 'gm' });
  async function theyWrite(text) {
    await mutate(second, 'pack.write', {
      campaignId,
      text,
      base: hashOfText(await savedText(second, campaignId)),
    });
  }
  const wire = (await wireOf(gm)).deafen();
  await wire.goto(`/campaigns/${campaignId}/pack`);

  await theyWrite(GAME.replace('Water: 3', 'Water: 4'));
  await append(gm, '# mine\n');
  await expect(list(gm, 'How yours differs from theirs').getByRole('listitem')).toHaveText([
    /Takes out line 9\s+Water: 4/,
    /Adds line 9\s+Water: 3/,
    /Adds line 21 # mine/,
  ]);
  await inspect(gm);
  await button(gm, 'Keep mine').click();
  await expect(status(gm)).toHaveText('Draft saved');
  expect(await savedText(gm, campaignId)).toBe(`${GAME}# mine\n`);

  await theyWrite(`${GAME}# theirs\n`);
  await append(gm, '# more\n');
  await button(gm, 'Use the saved one').click();
  await expect(code(gm)).toContainText('# theirs');

  await button(gm, 'Discard the draft').click();
  await expect(dialog(gm)).toContainText('unpublished edits by Ada');
  await button(gm, 'Discard it').click();
  await expect(status(gm)).toHaveText('Version 1 is published');
  await expect(code(gm)).not.toContainText('# theirs');
  await button(gm, 'Undo the discard').click();
  await expect(code(gm)).toContainText('# theirs');

  await button(gm, 'Load another').click();
  await dialog(gm).locator('input[type=file]').setInputFiles(fileOf(example));
  await expect(list(gm, 'What it changes')).toContainText('name: Salvage Run');
  expect(await savedText(gm, campaignId)).toBe(`${GAME}# theirs\n`);
  await button(gm, 'Replace my text').click();
  await expect.poll(() => savedText(gm, campaignId)).toBe(example);
});

test('the grids and the paste write into the text', LONG, async ({ device }) => {
  const { gm, campaignId } = await campaignOf(device, { system: 'custom' });
  const saved = () => savedText(gm, campaignId);
  await gm.goto(`/campaigns/${campaignId}/pack`);
  await button(gm, 'Tables').click();
  await gm.getByRole('link', { name: /^Kit/ }).click();
  await gm.getByRole('group', { name: 'Pistol' }).getByLabel('Price').fill('175');
  await expect.poll(saved).toBe(example.replace('Pistol, price: 150', 'Pistol, price: 175'));
  await button(gm, 'Undo').click();
  await expect.poll(saved).toBe(example);

  await gm.getByRole('link', { name: 'All tables' }).click();
  await button(gm, 'Add a table').click();
  await gm.getByLabel('Name').fill('Rumours');
  await gm.getByLabel('Dice').fill('d6');
  await button(gm, 'Add it').click();
  await button(gm, 'Paste a table').click();
  await gm
    .getByLabel('The table')
    .fill(
      '2d6\tName\tStory\tGain\n2-6\tDebt\tOwed the dock.\t-50 Credits\n7+\tTip\tHeard of a wreck.\t+1 Wits, Talk',
    );
  await button(gm, 'Use 2 rows').click();
  await expect.poll(saved).toContain(`  Rumours:
    dice: 2d6
    rows:
      - { roll: 2-6, name: Debt, story: Owed the dock., gain: -50 Credits }
      - { roll: 7+, name: Tip, story: Heard of a wreck., gain: "+1 Wits, Talk" }
`);
  await gm
    .getByRole('group', { name: /Debt|2.6/ })
    .getByLabel('Gain')
    .fill('-50 Credtis');
  await expect(gm.getByRole('group', { name: /Debt|2.6/ })).toContainText(/Credtis.*Credits/);
  await inspect(gm);
});

test('practice, the rules page and the lab play a campaign’s own game', LONG, async ({ device }) => {
  const { gm, player, campaignId } = await campaignOf(device, { system: 'custom', game: GAME });
  await player.goto(`/campaigns/${campaignId}/rules`);
  await expect(panel(player, 'Tables')).toContainText('Homes');
  await player.getByRole('link', { name: 'Practise under these rules' }).click();
  await button(player, 'Roll a practice character').click();
  await choose(player, 'Mesa');
  await player.reload();
  await expect(prompt(player)).toHaveText('Luck');

  await gm.goto(`/campaigns/${campaignId}/pack`);
  await write(gm, `${GAME.replace('Water: 3', 'Water: 30')}house rules:\n  Dry: No rain falls.\n`);
  await gm.getByRole('link', { name: 'Try it in the lab' }).click();
  // Half of the lives begin in the dunes, with 2 more.
  await expect(gm.getByRole('main')).toContainText(/Water.*(3\.9|4\.0).*(30\.9|31\.0)/, { timeout: 60_000 });
});

test(
  'a built-in game that is written in the language is edited as any pack, and goes out as a game file',
  LONG,
  async ({ device }) => {
    const { gm, player, campaignId } = await campaignOf(device, { system: builtIn.id });
    await gm.goto(`/campaigns/${campaignId}/pack?at=careers`);
    await gm.getByRole('checkbox', { name: /Pirate/ }).check();
    await gm.getByRole('link', { name: /^Navy/ }).click();
    await inspect(gm);
    await gm.goto(`/campaigns/${campaignId}/pack?at=equipment`);
    await button(gm, 'Paste a table').click();
    await gm
      .getByLabel('The table')
      .fill('Name\tTL\tPrice\tWeight\nMagnetic Compass\t3\t12\t0.1\nLucky coin\t0\t1\t0.1');
    await button(gm, 'Use 2 rows').click();
    await button(gm, 'Check and publish').click();
    await expect(list(gm, 'What changes')).toContainText('Lucky coin');
    await button(gm, 'Publish version 1').click({ timeout: 60_000 });
    await expect(status(gm)).toHaveText('Version 1 is published', { timeout: 60_000 });
    await gm.getByRole('link', { name: 'All tables' }).click();
    const exported = await downloaded(gm, 'Export as YAML');
    expect(exported).toMatch(/name: Lucky coin,.* price: 1,/);

    const { id } = await mutate(gm, 'campaign.create', { name: 'Second', system: builtIn.id });
    await gm.goto(`/campaigns/${id}/pack`);
    await gm.locator('input[type=file]').setInputFiles(fileOf(exported));
    await button(gm, 'Import it').click();
    await expect(status(gm)).toHaveText('Draft saved');
    const [first, copy] = await Promise.all(
      [campaignId, id].map((each) => query(gm, 'pack.get', { campaignId: each })),
    );
    expect(copy.draft.tables).toEqual(first.published.tables);

    await player.goto(`/campaigns/${campaignId}/rules`);
    await expect(panel(player, 'Tables')).toContainText('Careers');
    await inspect(player);
  },
);
