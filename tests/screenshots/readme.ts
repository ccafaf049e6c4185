import sharp from 'sharp';
import { mutate, query, signedUp } from '../browser/support/api';
import { builder, roll } from '../browser/support/builder';
import { loadDice } from '../browser/support/loaded-dice';
import { button } from '../browser/support/people';
import { expect, PHONE, test } from '../browser/support/test';
import { live } from './play';

const wide = (height) => ({
  viewport: { width: 1280, height },
  deviceScaleFactor: 1.25,
  colorScheme: 'dark',
});
const phone = (colorScheme) => ({ ...PHONE, deviceScaleFactor: 1.5, colorScheme });

async function save(page, name) {
  await page.mouse.move(0, 0);
  await expect(builder(page).locator('[aria-disabled]')).toHaveCount(0);
  await sharp(await page.screenshot())
    .png({ palette: true, effort: 10 })
    .toFile(`docs/images/${name}.png`);
}

async function campaign(gm, players, system, name) {
  const { id: campaignId } = await mutate(gm, 'campaign.create', {
    name,
    system,
    policy: { openTable: players.length > 1 },
  });
  const token = (await query(gm, 'invite.get', { campaignId })).path.split('/').at(-1);
  for (const player of players) await mutate(player, 'invite.accept', { token });
  return campaignId;
}

/** Rolls on the player's own page, for a sum of faces. */
async function rollFor(page, server, wanted) {
  await expect(builder(page)).toBeVisible();
  await loadDice(page, server, (sums) => Object.values(sums)[0] === wanted);
  await roll(page);
}

const scrollToBuilder = (page) => builder(page).evaluate((element) => element.scrollIntoView());

const serving = (career) => ({
  polity: 'kestrel',
  'attributes/method': 'roll',
  'term/1/career/1': career,
  'term/1/advancement': 'promotion',
  'term/1/next': 'stay',
});

test('a crew at one table', async ({ device, server }) => {
  const gm = await signedUp(await device(wide(720)), 'Morgan');
  const ada = await signedUp(await device(phone('dark')), 'Ada');
  const bo = await signedUp(await device(wide(1000)), 'Bo');
  const cy = await signedUp(await device(PHONE), 'Cy');
  const dee = await signedUp(await device(PHONE), 'Dee');
  const id = await campaign(gm, [ada, bo, cy, dee], 'novarion', 'The Ninth Survey');

  await live(cy, id, { name: 'Tamsin Rook', answers: serving('corsair'), until: 'term/2/next' });
  await live(dee, id, { name: 'Omari Sol', answers: serving('merchant'), until: 'term/1/next' });
  await live(bo, id, { name: 'Juno Kessari', answers: serving('scout'), until: 'term/1/promotion' });
  await live(ada, id, {
    name: 'Ishara Venn',
    answers: serving('navy'),
    disasters: ['term/2/mishap'],
    until: 'term/2/mishap-table',
  });
  await gm.goto(`/campaigns/${id}/table`);
  await expect(gm.getByRole('list', { name: 'Lives' })).toBeVisible();

  await rollFor(ada, server, 4);
  await save(ada, 'roll');
  await expect(gm.getByText('reactor room').first()).toBeVisible();
  await save(gm, 'table');
  await rollFor(bo, server, 11);
  await bo.evaluate(() => scrollTo(0, 0));
  await save(bo, 'builder');
});

test('a newcomer’s choice, and the end of a life', async ({ device }) => {
  const gm = await signedUp(await device(), 'Morgan');
  const ada = await signedUp(await device(phone('light')), 'Ada');

  await live(ada, await campaign(gm, [ada], 'novarion', 'Salvage Rights'), {
    name: 'Mei Okonari',
    until: 'inherent-focus',
  });
  await ada.getByLabel('I hope to be').selectOption({ label: 'a pilot' });
  await expect(builder(ada).locator('.lucide-sparkles').first()).toBeVisible();
  await scrollToBuilder(ada);
  await save(ada, 'choice');

  await live(ada, await campaign(gm, [ada], 'hardnova', 'The Long Dark'), { name: 'Rafi Dask' });
  await expect(button(ada, 'Submit to the GM')).toBeVisible();
  await scrollToBuilder(ada);
  await save(ada, 'reveal');
});
