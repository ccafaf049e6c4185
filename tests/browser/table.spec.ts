import { campaignOf, mutate, playTo, signedUp, start } from './support/api';
import { builder, choose, prompt } from './support/builder';
import { inspect } from './support/inspect';
import { button, panel } from './support/people';
import { expect, test } from './support/test';

const WAITING = 'Waiting for the others';

/** Morgan's open table, where Ada and Bo have each started a character. */
async function crewOf(device, policy = {}) {
  const {
    gm,
    player: ada,
    campaignId,
    token,
  } = await campaignOf(device, { policy: { openTable: true, ...policy } });
  const bo = await signedUp(await device(), 'Bo');
  await mutate(bo, 'invite.accept', { token });
  return {
    gm,
    ada,
    bo,
    campaignId,
    token,
    adas: await start(ada, campaignId),
    bos: await start(bo, campaignId),
  };
}

test('a held player goes on when the other arrives, or when the GM says so @long', async ({ device }) => {
  const { gm, ada, bo, campaignId, adas, bos } = await crewOf(device, { holdChapters: true });
  await Promise.all([gm.goto(`/campaigns/${campaignId}`), ada.goto(`/characters/${adas}`)]);
  const together = panel(gm, 'Keeping together');

  await choose(ada, 'Human');
  await expect(prompt(ada)).toHaveText(WAITING);
  await expect(builder(ada)).toContainText('Bo is at Species');
  await expect(together).toContainText('Ada is waiting at the end of Species.');
  await playTo(bo, bos, 'abilities', { species: 'human' });
  await expect(prompt(ada)).toHaveText('Abilities');

  await button(ada, 'Finish for me').click();
  await button(ada, 'Finish it').click();
  await expect(together).toContainText('Ada is waiting at the end of Abilities.');
  await expect(builder(ada)).toContainText('Bo is at Abilities');
  await button(together, 'Let everyone go on').dblclick();
  await expect(together).toContainText('Ada is waiting at the end of Family Background.');
  await button(ada, 'Stop here').click();
  await expect(prompt(ada)).toHaveText(WAITING);

  await mutate(gm, 'campaign.update', { campaignId, policy: { openTable: false } });
  await expect(builder(ada)).not.toContainText('Bo is at');
  await inspect(gm);
  await button(together, 'Stop holding').click();
  await expect(prompt(ada)).toContainText('Early Education');
});

test('the table view shows each roll in turn, and nothing of the GM’s @long', async ({ device }) => {
  const { gm, ada, bo, campaignId, token, adas, bos } = await crewOf(device, { typedDice: true });
  const step = 'early-education/count';
  await playTo(ada, adas, step, { species: 'human' });
  await playTo(bo, bos, step, { species: 'human' });
  await mutate(gm, 'character.write', { characterId: await start(gm, campaignId), name: 'The Traitor' });
  await gm.goto(`/campaigns/${campaignId}`);
  await gm.goto(await gm.getByRole('link', { name: 'Table view' }).getAttribute('href'));
  await expect(gm.getByRole('list', { name: 'Lives' }).getByRole('heading', { level: 2 })).toHaveText([
    'Ada',
    'Bo',
  ]);

  const stage = panel(gm, 'Latest roll');
  const watcher = await stage.evaluateHandle((element) => {
    const firstSeen = {};
    new MutationObserver(() => {
      firstSeen[element.querySelector('svg[aria-label^=d6]')?.getAttribute('aria-label')] ??=
        performance.now();
    }).observe(element, { childList: true, subtree: true });
    return firstSeen;
  });
  await mutate(ada, 'character.typeRolls', { characterId: adas, rolls: [{ step, faces: [6] }] });
  await mutate(bo, 'character.typeRolls', { characterId: bos, rolls: [{ step, faces: [4] }] });
  await expect(stage.getByRole('img', { name: 'd6 showing 4' })).toBeVisible();
  await expect(stage).toContainText(/Physical dice.*Bo/);
  // However soon Bo's roll came, Ada's had its turn. A slow machine only lengthens that.
  const firstSeen = await watcher.jsonValue();
  expect(firstSeen['d6 showing 4'] - firstSeen['d6 showing 6']).toBeGreaterThan(900);

  // The rolls await the GM, whose other pages count them in the header and the title.
  await expect(gm).toHaveTitle('Table view · Muster');
  await expect(gm.getByRole('link', { name: /Inbox/ })).toBeHidden();
  for (const secret of [token, 'The Traitor']) expect(await gm.content()).not.toContain(secret);
  await inspect(gm, ['light', 'dark']);

  await mutate(gm, 'campaign.update', { campaignId, policy: { openTable: false } });
  await expect(gm.getByRole('heading', { level: 1 })).toHaveText('This table is closed');
});

test('a skill is marked until somebody has it @long', async ({ device }) => {
  const {
    gm,
    player: ada,
    campaignId,
    token,
  } = await campaignOf(device, { system: 'novarion', policy: { openTable: true } });
  const bo = await signedUp(await device(), 'Bo');
  await mutate(bo, 'invite.accept', { token });
  const [adas, bos] = [await start(ada, campaignId), await start(bo, campaignId)];
  for (const [page, id] of [
    [ada, adas],
    [bo, bos],
  ])
    await playTo(page, id, 'hobby', { 'inherent-focus': 'die-hard' });
  await ada.goto(`/characters/${adas}`);
  const marked = (skill) =>
    builder(ada).getByRole('radio', { name: new RegExp(`^${skill}.*Nobody has this`) });
  await expect(marked('Punch')).toBeVisible();
  const place = await marked('Stab').boundingBox();

  await mutate(bo, 'character.answer', { characterId: bos, step: 'hobby', value: 'punch' });
  await expect(marked('Punch')).toHaveCount(0);
  expect(await marked('Stab').boundingBox()).toEqual(place);
  await mutate(gm, 'campaign.update', { campaignId, policy: { openTable: false } });
  await expect(ada.getByText('Nobody has this')).toHaveCount(0);
});
