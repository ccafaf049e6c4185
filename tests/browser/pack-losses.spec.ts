import { hashOf } from '@/lib/ledger/chain';
import { campaignOf, mutate, query } from './support/api';
import { inspect, NARROW } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

const status = (page) => panel(page, 'Draft').getByRole('status');
const dialog = (page) => page.getByRole('dialog');

async function save(gm, campaignId, id, edit) {
  const { draft, published } = await query(gm, 'pack.get', { campaignId });
  const table = structuredClone((draft ?? published).tables[id]);
  const base = hashOf(table);
  edit(table.rows);
  return (await mutate(gm, 'pack.save', { campaignId, edits: [{ id, base, table }] })).draft;
}

const bar = (place) => (rows) => (rows[place].off = true);

test('discarding asks, names whose work goes, takes only what was read, and can be undone', async ({
  device,
}) => {
  const { gm, player: second, campaignId } = await campaignOf(device, {}, undefined, NARROW);
  const { me, members } = await query(second, 'campaign.get', { campaignId });
  const { name } = members.find(({ id }) => id === me.id);
  await mutate(gm, 'member.setRole', { campaignId, memberId: me.id, role: 'gm' });
  await mutate(gm, 'pack.publish', {
    campaignId,
    draft: hashOf(await save(gm, campaignId, 'skills', bar(0))),
  });
  await save(second, campaignId, 'species', bar(0));
  await gm.goto(`/campaigns/${campaignId}/pack`);

  await button(gm, 'Check and publish').click();
  await expect(button(dialog(gm), 'Publish version 2')).toBeVisible();
  await expect(dialog(gm).getByRole('button', { name: /Discard/ })).toHaveCount(0);
  await gm.keyboard.press('Escape');

  await button(gm, 'Discard the draft').click();
  await expect(dialog(gm)).toContainText('Species, Human: back in play');
  await expect(dialog(gm)).toContainText(`Other GMs have unpublished edits in Species (${name}).`);
  const draft = await save(second, campaignId, 'gimmicks', bar(0));
  await expect(dialog(gm)).toContainText('The draft has changed since you opened this');
  await inspect(gm);
  await button(gm, 'I have read it again').click();
  await button(gm, 'Discard it').click();
  await expect(status(gm)).toHaveText('Version 1 is published');

  await second.goto(`/campaigns/${campaignId}/pack`);
  await button(second, 'Undo the discard').click();
  await expect(status(second)).toHaveText('Draft saved');
  expect((await query(gm, 'pack.get', { campaignId })).draft).toEqual(draft);
});

test('a career is removed or restored only when asked, and editing one marks no other @long', async ({
  device,
}) => {
  const { gm, player, campaignId } = await campaignOf(device, { system: 'novarion' });
  const draft = await save(gm, campaignId, 'careers', (rows) => (rows[0].text = 'Our own words.'));
  const { rows } = draft.tables.careers;
  const [{ name }] = rows;
  await mutate(gm, 'pack.publish', { campaignId, draft: hashOf(draft) });
  await gm.goto(`/campaigns/${campaignId}/pack`);
  await expect(gm.getByText(`You have written 1 of its ${rows.length} rows.`)).toBeVisible();

  await gm.goto(`/campaigns/${campaignId}/pack?at=careers.rows.0`);
  const commission = gm.getByRole('checkbox', { name: 'Commission', exact: true });
  await commission.uncheck();
  await expect(status(gm)).toHaveText('Draft saved');
  await commission.check();
  await expect(status(gm)).toHaveText('Version 1 is published');

  await button(gm, `Remove ${name}`).click();
  await expect(dialog(gm)).toContainText(`Careers: ${name} removed`);
  await button(gm, 'Remove it').click();
  await expect(gm.getByRole('link', { name: new RegExp(`^${name}`) })).toHaveCount(0);
  await button(gm, 'Undo').click();
  await expect(status(gm)).toHaveText('Version 1 is published');
  await expect(gm.getByRole('listitem').filter({ has: gm.getByText('House', { exact: true }) })).toHaveText([
    new RegExp(`^${name}`),
  ]);

  await button(gm, 'Restore the built-in table').click();
  await expect(dialog(gm)).toContainText('Our own words. →');
  await button(gm, 'Leave it as it is').click();
  await expect(status(gm)).toHaveText('Version 1 is published');

  await player.goto(`/campaigns/${campaignId}/rules`);
  const careers = player.locator('#table-careers');
  await expect(careers.locator('> summary')).toContainText('stand-in1 house row');
  await careers.locator('> summary').click();
  await expect(careers.locator('details > summary', { hasText: /house$/ })).toHaveText([`${name} house`]);
});

test('Undo is offered for an edit that leaves no draft, and takes back copied house rules @long', async ({
  device,
}) => {
  const { gm, campaignId } = await campaignOf(device, { houseRules: { 'one-sector': true } });
  await mutate(gm, 'pack.publish', {
    campaignId,
    draft: hashOf(await save(gm, campaignId, 'skills', bar(0))),
  });
  await mutate(gm, 'campaign.create', { name: 'Plain', system: 'hardnova' });
  await gm.goto(`/campaigns/${campaignId}/pack`);
  const oneSector = async () => (await query(gm, 'campaign.get', { campaignId })).houseRules['one-sector'];

  await button(gm, 'Copy from another campaign').click();
  await expect(dialog(gm).getByRole('list', { name: 'House rules that change' })).toContainText(
    'One sector: on → off',
  );
  await button(gm, 'Copy these rules').click();
  await expect(status(gm)).toHaveText('Draft saved');
  expect(await oneSector()).toBe(false);
  await button(gm, 'Undo').click();
  await expect(status(gm)).toHaveText('Version 1 is published');
  await expect.poll(oneSector).toBe(true);

  await gm.goto(`/campaigns/${campaignId}/pack?at=species`);
  await gm.getByLabel('Barred: Sligg').check();
  await button(gm, 'Restore the built-in table').click();
  await button(gm, 'Restore it').click();
  await expect(status(gm)).toHaveText('Version 1 is published');
  await button(gm, 'Undo').click();
  await expect(gm.getByLabel('Barred: Sligg')).toBeChecked();
});
