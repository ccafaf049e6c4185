import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { verify } from '@/lib/verifier';
import { hashOf } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { errorOf, refusalOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { barring } from '../support/packs';
import { makeCampaign } from '../support/people';
import { makeCharacter } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const make = ({ gm, campaignId }, count = 1, wishes = {}, order = randomUUID()) =>
  gm.api.npc.make({ campaignId, order, count, wishes });

const filesOf = ({ gm }, { ids }) =>
  Promise.all(ids.map((characterId) => gm.api.character.file({ characterId })));

const listed = async (person, campaignId, dismissed) =>
  (await person.api.npc.list({ campaignId, dismissed })).items.map(({ id }) => id);

describe('making', () => {
  it.each([
    [
      'hardnova',
      { species: 'migado', sectors: 'corporate' },
      { species: 'migado', sectors: expect.arrayContaining(['corporate']) },
    ],
    ['universe', { profession: 'doctor' }, { profession: 'doctor' }],
    ['micronauts', {}, { calling: expect.not.stringMatching(/^own$/) }],
    [
      'novarion',
      { species: 'karrak', careers: 'navy' },
      { 'inherent-focus': 'karrak', careers: expect.arrayContaining(['navy']) },
    ],
  ])('gives %s NPCs what was wished, on ledgers that verify', async (system, wishes, values) => {
    const scene = await makeCampaign(server, { system });
    const crew = await make(scene, 2, wishes);
    const files = await filesOf(scene, crew);
    for (const file of files) {
      expect(verify(file, SYSTEMS).result).toBe('verified');
      expect(file.values).toMatchObject(values);
      expect(file.ledger[0].origin).toBe('npc');
      expect(file.ledger.at(-1).kind).toBe('approve');
      expect(file.texts.name).toMatch(/^\p{Lu}[\p{L}’ -]+$/u);
    }
    expect(files[0].ledger[0].attempt + files[1].ledger[0].attempt).toBe(crew.lives);
  });

  it('follows the campaign’s current rules and tables', async () => {
    const scene = await makeCampaign(server, { houseRules: { 'heroic-skills': 7 } });
    const { gm, campaignId } = scene;
    const { draft } = await gm.api.pack.save(await barring(scene, 'species', 'sligg'));
    await gm.api.pack.publish({ campaignId, draft: hashOf(draft) });
    const [{ rules }] = await filesOf(scene, await make(scene));
    expect(rules).toMatchObject({ houseRules: { 'heroic-skills': 7 }, pack: draft });
    const [species] = await gm.api.npc.wishes({ campaignId });
    expect(species.options.map(({ id }) => id)).toContain('dashi');
    expect(species.options.map(({ id }) => id)).not.toContain('sligg');
    expect(await refusalOf(server, () => make(scene, 1, { species: 'sligg' }))).toContain(
      'not open in this campaign',
    );
  });

  it('makes one crew of a double click, and of a retry', async () => {
    const scene = await makeCampaign(server);
    const click = () => make(scene, 3, {}, 'the-same');
    const [first, second] = await Promise.all([click(), click()]);
    const files = await filesOf(scene, first);
    expect([second, await click()]).toEqual([first, first]);
    expect(await filesOf(scene, first)).toEqual(files);
    expect((await listed(scene.gm, scene.campaignId)).sort()).toEqual(first.ids.toSorted());
  });

  it('serves others all the while that it makes fifty', async () => {
    const scene = await makeCampaign(server, { system: 'micronauts' });
    const sizes = new Set();
    let done = false;
    const making = make(scene, 50).finally(() => (done = true));
    while (!done) {
      sizes.add(await server.db.character.count({ where: { campaignId: scene.campaignId } }));
      await new Promise(setImmediate);
    }
    expect((await making).ids).toHaveLength(50);
    expect(sizes.size).toBeGreaterThanOrEqual(50);
  });

  it('refuses too many, an unknown wish and one that the rules cannot grant, and makes nobody', async () => {
    const scene = await makeCampaign(server);
    const refusal = (...given) => refusalOf(server, () => make(scene, ...given));
    expect(await refusal(51)).toContain('from 1 to 50');
    expect(await refusal(1, { hair: 'red' })).toContain('cannot be chosen by "hair"');
    // A Gillie's family is primitive, and no such family works for a corporation.
    expect(await refusal(1, { species: 'gillie', sectors: 'corporate' })).toContain('Only 0 of 2,000 lives');
  });
});

it('keeps NPCs out of attempts, the inbox, the party, the audit and the luck report, even once shown', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { gm, campaignId } = scene;
  const read = async () => ({
    campaign: await gm.api.campaign.get({ campaignId }),
    inbox: await gm.api.inbox.get(),
    list: await gm.api.character.list({ campaignId }),
    party: await gm.api.campaign.party({ campaignId }),
    progress: await gm.api.campaign.progress({ campaignId }),
    rolls: await gm.api.audit.rolls({ campaignId }),
    luck: await gm.api.audit.luck({ campaignId }),
  });
  const before = await read();
  const { ids } = await make(scene);
  await gm.api.npc.show({ campaignId, ids, shown: true });
  await makeMove(gm, campaignId, 'plain', { notation: '2d6' }, { actorId: ids[0] });
  expect(await read()).toEqual(before);
  const start = () => gm.api.character.start({ campaignId, attempt: 1 });
  const own = await start();
  expect(own.id).not.toBe(ids[0]);
  expect(await start()).toEqual(own);
});

it('shows a sheet without its notes, hides it again, dismisses it and brings it back', async () => {
  const scene = await makeCampaign(server);
  const { gm, owner, campaignId } = scene;
  const { ids } = await make(scene);
  const [characterId] = ids;
  await gm.api.character.write({ characterId, name: 'Vex', notes: 'A spy' });
  await gm.api.npc.show({ campaignId, ids, shown: true });
  expect(await listed(owner, campaignId)).toEqual(ids);
  expect(await owner.api.character.get({ characterId })).toMatchObject({
    name: 'Vex',
    notes: '',
    npc: 'shown',
  });
  expect((await errorOf(owner.api.character.write({ characterId, name: 'Mine' }))).code).toBe('FORBIDDEN');
  expect((await errorOf(owner.api.play.moves({ campaignId, actorId: characterId }))).code).toBe('FORBIDDEN');
  await makeMove(gm, campaignId, 'plain', { notation: 'd6' }, { actorId: characterId });
  expect((await owner.api.play.feed({ campaignId })).items).toMatchObject([{ actor: 'Vex' }]);

  await gm.api.npc.show({ campaignId, ids, shown: false });
  expect(await listed(owner, campaignId)).toEqual([]);
  expect((await owner.api.play.feed({ campaignId })).items).toMatchObject([{ actor: 'A hidden NPC' }]);

  await gm.api.npc.dismiss({ campaignId, ids });
  expect([await listed(gm, campaignId), await listed(gm, campaignId, true)]).toEqual([[], ids]);
  expect(await gm.api.play.actors({ campaignId })).toEqual([]);
  await gm.api.review.reinstate({ characterId });
  expect(await gm.api.play.actors({ campaignId })).toMatchObject([{ name: 'Vex', kind: 'hidden-npc' }]);
});

it('does not hand an NPC to a player, or hide a player’s character or another campaign’s NPC', async () => {
  const scene = await makeCampaign(server);
  const { gm, owner, campaignId } = scene;
  const [characterId] = (await make(scene)).ids;
  const { me } = await owner.api.campaign.get({ campaignId });
  expect(await refusalOf(server, () => gm.api.review.handOver({ characterId, to: me.id }))).toContain(
    'An NPC cannot be handed',
  );
  const others = [
    (await makeCharacter(scene, owner)).characterId,
    ...(await make(await makeCampaign(server))).ids,
  ];
  for (const id of others) {
    expect((await errorOf(gm.api.npc.show({ campaignId, ids: [id], shown: false }))).code).toBe('NOT_FOUND');
    expect((await errorOf(gm.api.npc.dismiss({ campaignId, ids: [id] }))).code).toBe('NOT_FOUND');
  }
});
