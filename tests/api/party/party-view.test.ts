import { expect, it } from 'vitest';
import { findSystem } from '@/lib/systems';
import { makeCampaign } from '../support/people';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';
import { tamper } from '../support/tamper';

const server = testServer();

const skillsOn = ({ view }) =>
  view.sheet.sections.find(({ title }) => title === 'Skills').items.map(({ label }) => label);

it('tells every member how far the others are, and nothing of a character that they may not see', async () => {
  const { gm, other, campaignId, character, characterId } = await makeScene(server, 'rolled');
  const { ownerId } = character.view;
  const otto = (await other.api.campaign.get({ campaignId })).me.id;
  await character.send('write', { name: 'Vex' });
  await character.send('request', { target: 4, reason: 'Please' });
  const progress = {
    ownerId,
    status: 'draft',
    chapter: 'Early Education',
    chapterId: 'early-education',
    waitingRolls: 1,
    openRequests: 1,
    sentBack: false,
  };
  expect(await other.api.campaign.progress({ campaignId })).toEqual({
    underWay: [progress],
    without: [otto],
    more: 0,
  });

  await gm.api.review.rejectRoll({ characterId, target: 4, reason: 'Very well' });
  expect((await gm.api.campaign.progress({ campaignId })).underWay).toMatchObject([
    { sentBack: true, openRequests: 0, character: { id: characterId, name: 'Vex' } },
  ]);

  await character.send('abandon');
  expect(await gm.api.campaign.progress({ campaignId })).toEqual({
    underWay: [],
    without: [ownerId, otto],
    more: 0,
  });
});

it('shows a player the others’ sheets, and what nobody has, only once sheets are open', async () => {
  const scene = await makeScene(server, 'approved');
  const { gm, other, campaignId, characterId } = scene;
  const draft = await makeCharacter(scene, other, 'child');
  const closed = await other.api.campaign.party({ campaignId });
  expect(closed).toMatchObject({ sheets: [{ id: draft.characterId, approved: false }], lacking: undefined });

  await gm.api.campaign.update({ campaignId, policy: { openSheets: true } });
  const open = await other.api.campaign.party({ campaignId });
  expect(open.sheets.map(({ id }) => id)).toEqual([characterId, draft.characterId]);
  expect(open).toEqual(await gm.api.campaign.party({ campaignId }));
});

it.each(['hardnova', 'universe', 'novarion'])(
  'lists the %s skills that are on nobody’s sheet',
  async (system) => {
    const { gm, owner, other, campaignId } = await makeCampaign(server, { system });
    const lives = [];
    for (const player of [owner, other]) lives.push(await (await Playing.start(player, campaignId)).playTo());
    const held = lives.flatMap(skillsOn);
    // Every Universe character has these three, as levels of their own.
    const all = findSystem(system)
      .pack.tables.skills.rows.filter(({ id }) => !['environ', 'gravity', 'urban'].includes(id))
      .map(({ name }) => name);
    const { lacking } = await gm.api.campaign.party({ campaignId });
    expect(held).not.toEqual([]);
    expect(lacking.toSorted()).toEqual(all.filter((name) => !held.includes(name)).sort());
  },
);

it('lists no skills for a system without any', async () => {
  const { gm, owner, campaignId } = await makeCampaign(server, { system: 'micronauts' });
  await Playing.start(owner, campaignId);
  expect(await gm.api.campaign.party({ campaignId })).toMatchObject({ sheets: [{}], lacking: undefined });
});

it('shows only so many of a large campaign, and says how many it leaves out', async () => {
  const { gm, owner, campaignId } = await makeCampaign(server);
  for (let attempt = 1; attempt <= 103; attempt++) await owner.api.character.start({ campaignId, attempt });
  const { sheets, more } = await gm.api.campaign.party({ campaignId });
  const progress = await gm.api.campaign.progress({ campaignId });
  expect([sheets.length, more, progress.underWay.length, progress.more]).toEqual([20, 83, 100, 3]);
});

it('names a character whose ledger cannot be read, and shows the rest', async () => {
  const scene = await makeScene(server, 'child');
  const { gm, other, campaignId, characterId } = scene;
  const sound = await makeCharacter(scene, other);
  await tamper(server, characterId, 1, () => '{"cut');
  await server.restart();
  expect(await gm.api.campaign.party({ campaignId })).toMatchObject({
    damaged: [{ id: characterId }],
    sheets: [{ id: sound.characterId }],
  });
});

it('marks a sheet whose dice were not all the server’s', async () => {
  const { gm, campaignId, character } = await makeScene(server, 'child', { policy: { typedDice: true } });
  await character.send('typeRolls', { rolls: [{ step: 'early-education/count', faces: [6] }] });
  const [{ interventions }] = (await gm.api.campaign.party({ campaignId })).sheets;
  expect(interventions).toEqual([expect.stringMatching(/^Typed dice: .*, 6\.$/)]);
});
