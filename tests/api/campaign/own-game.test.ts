import { describe, expect, it, vi } from 'vitest';
import { custom } from '@/lib/language/custom';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { FAULTY, mended } from '../../language/faulty';
import { HEAVY } from '../../language/hostile';
import { accept, broughtIn, elsewhere } from '../support/carry';
import { errorOf } from '../support/checks';
import { editing, republish } from '../support/packs';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const GAME = mended(FAULTY);
const own = (game = GAME) => ({ system: 'custom', game });

async function approved({ gm, campaignId }, player) {
  const life = await (await Playing.start(player, campaignId)).playTo();
  await life.send('submit');
  await gm.api.review.approve(life.verdictInput('submit'));
  return life.reload();
}

const fileOf = async ({ player, characterId }) =>
  JSON.parse(JSON.stringify(await player.api.character.file({ characterId })));

it('lists and invites by the game’s own name and colour, as last published, and lists without reading it', async () => {
  const scene = await makeCampaign(server, own());
  await republish(scene, (text) => text.replace('name: Test', 'name: Dust\ncolour: red'));
  const look = { name: 'Dust', hue: 25 };
  await server.restart();
  const reading = vi.spyOn(custom, 'describedBy');
  expect(await scene.owner.api.campaign.list()).toMatchObject([{ system: look }]);
  expect(reading).not.toHaveBeenCalled();
  const { campaignId, gm } = scene;
  await Promise.all([gm.api.campaign.get({ campaignId }), gm.api.pack.get({ campaignId })]);
  expect(new Set(reading.mock.results.map(({ value }) => value)).size).toBe(1);
  reading.mockRestore();
  expect((await scene.outsider.api.invite.preview({ token: scene.token })).system).toMatchObject(look);
});

it('tells its history by the house rules that each version had', async () => {
  const scene = await makeCampaign(server, own());
  const { gm, campaignId } = scene;
  await gm.api.campaign.update({ campaignId, houseRules: { purse: 7 } });
  await republish(scene, (text) => text.replaceAll('Purse', 'Wallet').replace('Core', 'Hub'));
  const { items } = await gm.api.campaign.ruleChanges({ campaignId });
  expect(items.map(({ differences }) => differences)).toMatchObject([
    { pack: true, tables: ['Home'], houseRules: [] },
    { pack: false, houseRules: [{ name: 'Purse', from: '3', to: '7' }] },
    { pack: false, houseRules: [] },
  ]);
});

it('writes an edited table into the text', async () => {
  const scene = await makeCampaign(server, own());
  const input = await editing(scene, 'home', ({ rows }) => rows.push({ id: 'void', name: 'Void' }));
  for (const time of ['first', 'again'])
    expect((await scene.gm.api.pack.save(input)).draft.text, time).toBe(GAME.replace('Core]', 'Core, Void]'));
});

it('gives up sooner on an NPC whose lives are heavy, and all die', async () => {
  const { gm, campaignId } = await makeCampaign(server, own(HEAVY['steps that end in death']));
  // Each counts as nearly ten of the 2,000.
  expect((await errorOf(gm.api.npc.make({ campaignId, order: 'one', count: 1 }))).message).toMatch(
    /^Only 0 of 2\d\d lives ended alive/,
  );
});

describe('characters on two versions', () => {
  it('are each read by their own in the party', async () => {
    const scene = await makeCampaign(server, own());
    const { gm, campaignId } = scene;
    await approved(scene, scene.owner);
    await republish(scene, (text) => text.replaceAll('Pilot', 'Sail').replace('Fix', 'Knot'));
    await approved(scene, scene.other);
    const { lacking, sheets } = await gm.api.campaign.party({ campaignId });
    expect(lacking).toEqual(['Fix', 'Knot']);
    const skillsOn = (sheet) => JSON.stringify(sheet.sections).match(/Pilot|Sail/)[0];
    expect(sheets.map(skillsOn).sort()).toEqual(['Pilot', 'Sail']);
  });

  it.each([
    [
      'a gain',
      (text) => text.replace('gain: Pilot', 'gain: Fix'),
      { approval: 'kept', sheet: [{ label: 'Pilot' }, { label: 'Fix' }] },
    ],
    ['everything', () => custom.pack.text, { approval: 'lost', resumesAt: 'Stats' }],
  ])('can be moved, with a preview, to one that changes %s', async (_, edit, impact) => {
    const scene = await makeCampaign(server, own());
    const { gm, campaignId } = scene;
    const life = await approved(scene, scene.owner);
    const { characterId } = life;
    await gm.api.review.adjust({ characterId, id: 'luck', value: 9, reason: 'Blessed' });
    await republish(scene, edit);
    const { rulesHash: rules } = await gm.api.campaign.get({ campaignId });
    expect(await gm.api.campaign.olderRules({ campaignId })).toMatchObject([{ count: 1 }]);
    expect(await gm.api.review.stakes({ characterId, act: { kind: 'repin', rules } })).toMatchObject(impact);
    await gm.api.review.repin({ characterId, rules });
    await (await life.reload()).playTo();
    expect(verify(await fileOf(life), SYSTEMS)).toMatchObject({ result: 'verified' });
  });
});

describe('a character that is brought in', () => {
  async function from(game) {
    const scene = await makeCampaign(server, own());
    const original = await approved(await elsewhere(scene, scene.owner, own(game)), scene.owner);
    return {
      scene,
      original,
      candidates: await scene.owner.api.carry.candidates({ campaignId: scene.campaignId }),
    };
  }

  const reportOn = ({ gm }, { characterId }) => gm.api.carry.report({ characterId });

  it('is the campaign’s like any other if its game file is the same', async () => {
    const { scene, original, candidates } = await from(GAME);
    expect(candidates).toMatchObject([{ id: original.characterId }]);
    const copy = await accept(scene, await broughtIn(scene, original));
    expect((await reportOn(scene, copy)).gameFile).toBeUndefined();
  });

  it('shows the GM the lines of another file of that name', async () => {
    const { scene, original } = await from(GAME.replace('gain: Pilot', 'gain: Pilot 9'));
    const copy = await broughtIn(scene, await fileOf(original));
    expect((await reportOn(scene, copy)).gameFile.lines).toEqual([
      'Its line 21: - gain: Pilot 9',
      'This campaign’s line 21: - gain: Pilot',
    ]);
  });

  it('is refused if it is for another game, even one with a built-in game’s name', async () => {
    const { scene, original, candidates } = await from(GAME.replace('name: Test', 'name: HardNova'));
    expect(candidates).toEqual([]);
    expect((await errorOf(broughtIn(scene, original))).message).toBe(
      'That character is for a GM’s own game named “HardNova”, and this campaign plays “Test”.',
    );
    const builtIn = { ...(await elsewhere(scene, scene.owner)), owner: scene.owner };
    expect((await errorOf(broughtIn(builtIn, original))).message).toMatch(
      /^That character is for a GM’s own game, and/,
    );
  });
});
