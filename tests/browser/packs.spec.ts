import { hashOf } from '@/lib/ledger/chain';
import { campaignOf, mutate, playTo, query, start } from './support/api';
import { builder, choose, raise, unfolded } from './support/builder';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';
import { wireOf } from './support/wire';

const link = (scope, name) => scope.getByRole('link', { name: new RegExp(`^${name}`) }).first();
const group = (scope, name) => scope.getByRole('group', { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const status = (page) => panel(page, 'Draft').getByRole('status');

async function review(gm) {
  await button(gm, 'Check and publish').click();
  return gm.getByRole('dialog');
}

async function publish(gm) {
  await expect(gm.getByText('Draft saved')).toBeAttached();
  await button(gm, 'Publish version 1').click();
  await expect(status(gm)).toHaveText('Version 1 is published');
  await expect(status(gm)).toBeFocused();
}

test('a GM on a phone gives a species limits and a required gimmick, and a player meets both', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, {}, undefined, NARROW);
  await gm.goto(`/campaigns/${campaignId}/pack`);
  await link(gm, 'Species 13').click();
  await gm.getByLabel('Barred: Sligg').check();
  await gm.goBack();
  await link(panel(gm, 'Stand-ins to fill in'), 'Species limits').click();
  await link(gm, 'Migado').click();
  await field(group(gm, 'Fitness'), 'Minimum').fill('3');
  await field(group(gm, 'Fitness'), 'Maximum').fill('2');
  await gm.getByLabel('Add to Required gimmicks').selectOption('Musclebound');

  // A draft that is wrong is kept, and its problem leads to the cell.
  await expect(status(gm)).toHaveText('Draft saved');
  await inspect(gm);
  await gm.goto(`/campaigns/${campaignId}/pack`);
  await link(await review(gm), 'Species limits, Migado, Abilities, Fitness, Minimum').click();
  await expect(field(group(gm, 'Fitness'), 'Minimum')).toBeFocused();
  await field(group(gm, 'Fitness'), 'Maximum').fill('7');
  await field(group(gm, 'Influence'), 'Maximum').fill('2');

  await expect(
    (await review(gm)).getByRole('list', { name: 'What changes' }).getByRole('listitem'),
  ).toHaveText([
    'Species, Sligg: barred',
    'Species limits, Migado, Abilities, Fitness, Minimum: 1 → 3',
    'Species limits, Migado, Abilities, Fitness, Maximum: 5 → 7',
    'Species limits, Migado, Abilities, Influence, Maximum: 5 → 2',
    'Species limits, Migado, Required gimmicks: Musclebound added',
  ]);
  await publish(gm);

  const nav = gm.getByRole('navigation', { name: 'Campaign' });
  const tops = await nav.getByRole('link').evaluateAll((links) => links.map(({ offsetTop }) => offsetTop));
  expect([tops.length, new Set(tops).size]).toEqual([10, 1]);
  await link(nav, 'Settings').click();
  await expect(panel(gm, 'History of the rules')).toContainText('Tables changed: Species and Species limits');
  await expect(link(nav, 'Settings')).toBeInViewport({ ratio: 0.9 });
  await gm.getByLabel('Briefing').fill('Bring a hat.');
  await button(gm, 'Discard changes').click();
  await expect(gm.locator('main :focus')).toHaveText('Changes discarded. Undo');
  await gm.getByLabel('Briefing').fill('Bring a coat.');
  await button(gm, 'Save changes').click();
  await expect(gm.getByRole('status').getByText('Changes saved.')).toBeInViewport();
  await expect(button(gm, 'Save changes')).toBeFocused();

  const characterId = await start(player, campaignId);
  await player.goto(`/characters/${characterId}`);
  await unfolded(player, 'radio', /^Sligg/);
  await expect(builder(player).getByText('The GM has barred Sligg from this campaign.')).toBeVisible();
  await choose(player, 'Migado');
  await expect(builder(player).getByText('Migado in Species limits (house)')).toBeVisible();
  await expect(group(builder(player), /^Fitness/).locator('output')).toHaveText('3');
  await raise(player, { Influence: 2 });
  await expect(builder(player).getByText('Influence cannot be above 2.')).toBeVisible();
  await playTo(player, characterId, 'gimmick/1');
  await unfolded(player, 'radio', /^Musclebound/);
  await expect(builder(player).getByText('You already have Musclebound.')).toBeVisible();
});

const TABLES = {
  Learning: 'LEARNING\nd8 Skill\n1–3 Pilot\n4–6 Fix\n7 Any Combat\n8 Notice',
  Growth: 'Roll\tEvent\tEffect\n1-10\tHauled ice until it was easy.\t+2 physical\n11-20\tRan a crew.\tLead',
  Benefits:
    'Ice Miner benefits;;\n\nd6;Description;Benefit\n1-3;Sold a cargo.;300 credits\n4+;Bought in.;Ship Share',
  Mishaps:
    "2–4 Lost a hand to the saw. -2 Dex, forced out\n5–12 Fell out with the union. -1 Reputation (Dockers' Union)",
};

test('a GM enters a new career by pasting its tables, and a player serves a term in it @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, { system: 'novarion' });
  await gm.goto(`/campaigns/${campaignId}`);
  await link(gm, 'Tables').click();
  await link(panel(gm, 'Stand-ins to fill in'), 'Careers').click();
  await button(gm, 'Add a row').click();
  await field(gm, 'Name').fill('Ice Miner');
  await button(gm, 'Add it').click();
  await expect(gm.getByText('No polity offers it')).toBeVisible();
  await gm.getByLabel('Imperial Verrane').check();
  await field(gm, 'Description').first().fill('Cuts comets for a living.');
  await field(gm, 'Rank 1').fill('Chipper');
  await gm.getByLabel('Add to Free Skill').selectOption('Exert');

  for (const [name, text] of Object.entries(TABLES)) {
    await button(group(gm, name), 'Paste a table').click();
    if (name === 'Benefits') {
      await gm
        .getByRole('dialog')
        .locator('[type=file]')
        .setInputFiles({ name: 'b.csv', mimeType: 'text/csv', buffer: Buffer.from(`\ufeff${text}`) });
    } else await field(gm, 'The table').fill(text);
    if (name === 'Mishaps') {
      await expect(panel(gm, 'Preview').getByRole('row').last().getByRole('cell')).toHaveText([
        '5–12',
        'Fell out with the union.',
        '−1 Reputation (Dockers’ Union)',
        '',
      ]);
      await inspect(gm);
    }
    await button(gm, /^Use \d+ rows/).click();
  }
  await expect(field(group(group(gm, 'Mishaps'), 'Roll 2–4'), 'Forced out')).toBeChecked();
  await expect(await review(gm)).toContainText('Careers, Ice Miner: added');
  await publish(gm);

  const characterId = await start(player, campaignId);
  await playTo(player, characterId, 'term/1/career/1', { polity: 'verrane' });
  await player.goto(`/characters/${characterId}`);
  await choose(player, 'Ice Miner');
  // Whatever the dice do, the last Growth roll is on the table of the last career.
  await playTo(player, characterId, 'class', { 'term/1/next': 'leave' });
  await expect(player.getByText('went into Ice Miner as a Chipper.').first()).toBeVisible();
  await expect(player.getByText('Hauled ice until it was easy.').first()).toBeVisible();
});

test('a draft survives a bad file and a second GM, and goes to another campaign @long', async ({
  device,
}) => {
  const { gm, campaignId } = await campaignOf(device, { houseRules: { 'one-sector': true } });
  const wire = await wireOf(gm);
  await wire.goto(`/campaigns/${campaignId}/pack?at=species`);
  await expect(status(gm)).toHaveText('The built-in tables are in play');

  // The same table is saved from elsewhere while this edit is on its way.
  const restore = wire.intercept('pack.save', {
    async call() {
      restore();
      const { species } = (await query(gm, 'pack.get', { campaignId })).published.tables;
      const table = { ...species, rows: species.rows.with(0, { ...species.rows[0], off: true }) };
      await mutate(gm, 'pack.save', { campaignId, edits: [{ id: 'species', base: hashOf(species), table }] });
    },
  });
  await gm.getByLabel('Barred: Sligg').check();
  await expect(gm.getByRole('list', { name: 'How yours differs from theirs' })).toContainText(
    'Species, Human: back in play',
  );
  await button(gm, 'Keep mine').click();
  await expect(status(gm)).toHaveText('Draft saved');

  await link(gm, 'All tables').click();
  const [file] = await Promise.all([gm.waitForEvent('download'), button(gm, 'Export as YAML').click()]);
  await gm
    .locator('[type=file]')
    .setInputFiles({ name: 'p.yaml', mimeType: 'text/yaml', buffer: Buffer.from('tables: [') });
  await expect(gm.getByText('It cannot be read as YAML')).toBeVisible();
  await button(gm, 'Discard the draft').click();
  await button(gm, 'Discard it').click();
  await expect(status(gm)).toHaveText('The built-in tables are in play');
  await gm.locator('[type=file]').setInputFiles(await file.path());
  await button(gm, 'Import it').click();
  await review(gm);
  await publish(gm);

  const { id } = await mutate(gm, 'campaign.create', { name: 'The Sequel', system: 'hardnova' });
  await gm.goto(`/campaigns/${id}/pack`);
  await button(gm, 'Copy from another campaign').click();
  await button(gm, 'Copy these rules').click();
  await expect(link(gm, 'Species 13')).toContainText('1 barred');
  expect((await query(gm, 'campaign.get', { campaignId: id })).houseRules['one-sector']).toBe(true);
});
