import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import example from '@/lib/language/example.text';
import { hashOf, hashOfText } from '@/lib/ledger/chain';
import { textOf } from '../../language/support';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { republish, rewriting } from '../support/packs';
import { makeCampaign, makeUser } from '../support/people';
import { promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

// The header takes four lines.
const DUST = textOf(`colour: red
traits:
  Luck: 0
house rules:
  Harsh: Life is hard.
  Purse: { min: 1, max: 9, default: 3 }
  Mood: { choices: [calm, grim, wild] }
chapters:
  Life:
    - roll: Fates
tables:
  Fates:
    dice: d6
    rows:
      - { roll: 1-3, name: Dull, gain: +1 Luck }
      - { roll: 4-6, name: Bright, gain: +2 Luck }
`);

const makeDust = (details) => makeCampaign(server, { system: 'custom', game: DUST, ...details });
const swap = (from, to) => (text) => text.replace(from, to);
const write = async (scene, edit) => scene.gm.api.pack.write(await rewriting(scene, edit));
const viewOf = ({ gm, campaignId }) => gm.api.campaign.get({ campaignId });
const DIVIDES = swap('- roll: Fates', '- set: { Luck: 1 / Luck }');

describe('a new campaign', () => {
  it('stores the example, if it is given no game', async () => {
    const { gm, campaignId } = await makeCampaign(server, { system: 'custom' });
    const { pack } = await server.db.campaign.findUnique({
      where: { id: campaignId },
      include: { pack: true },
    });
    expect(JSON.parse(pack.json).text).toBe(example);
    expect((await viewOf({ gm, campaignId })).system).toMatchObject({ name: 'Salvage Run', ownGame: true });
  });

  it('plays the game that it is given, with that game’s house rules', async () => {
    const scene = await makeDust({ houseRules: { purse: 7 } });
    const { system, houseRules } = await viewOf(scene);
    expect(system).toMatchObject({ id: 'custom', name: 'Test', hue: 25, ownGame: true });
    expect(houseRules).toEqual({ harsh: false, purse: 7, mood: 'calm' });
    const { campaignId, gm } = scene;
    await gm.api.campaign.update({ campaignId, houseRules: { harsh: true } });
    expect(
      await refusalOf(server, () => gm.api.campaign.update({ campaignId, houseRules: { deadly: true } })),
    ).toMatch(/^There is no house rule "deadly"/);
  });

  it('is refused with the line of a mistake or a fault, and for a built-in game', async () => {
    const { api } = await makeUser(server);
    const refusal = async (system, game) =>
      (await errorOf(api.campaign.create({ name: 'X', system, game }))).message;
    expect(await refusal('custom', DUST.replace('roll: Fates', 'roll: Dooms'))).toMatch(/^Line 14: /);
    expect(await refusal('custom', DIVIDES(DUST))).toMatch(/^Line 14: /);
    expect(await refusal('hardnova', DUST)).toMatch(/^Only a campaign of “Your own game”/);
    expect(await api.campaign.list()).toEqual([]);
  });

  it('is made once for one order, which does not pass for another game', async () => {
    const { api } = await makeUser(server);
    const input = { name: 'X', system: 'custom', game: DUST, order: randomUUID() };
    expect(await api.campaign.create(input)).toEqual(await api.campaign.create(input));
    const other = { ...input, game: DUST.replace('Dull', 'Grey') };
    expect((await errorOf(api.campaign.create(other))).message).toMatch(/^Your earlier try/);
  });
});

describe('a draft', () => {
  it.each(['', 'name: [', '\0\ud800', DUST.replace('roll: Fates', 'roll: Dooms')])(
    'keeps an unsound text, which cannot be published: %#',
    async (text) => {
      const scene = await makeDust();
      const { campaignId, gm } = scene;
      await write(scene, () => text);
      const { draft } = await gm.api.pack.get({ campaignId });
      expect([draft.text, draft.tables]).toEqual([text, {}]);
      expect((await errorOf(gm.api.pack.publish({ campaignId, draft: hashOf(draft) }))).message).toMatch(
        /^Line \d+: /,
      );
      expect((await viewOf(scene)).system.name).toBe('Test');
    },
  );

  it('is not published with a fault that only play finds', async () => {
    expect((await errorOf(republish(await makeDust(), DIVIDES))).message).toMatch(/^Line 14: /);
  });

  it('has the tables of a sound text, and goes when the text is the published one again', async () => {
    const scene = await makeDust();
    const { draft, editors } = await write(scene, swap('Dull', 'Grey'));
    expect(draft.tables.fates.rows.map(({ name }) => name)).toEqual(['Grey', 'Bright']);
    expect(editors).toEqual({ text: [await seatOf(scene.gm, scene.campaignId)] });
    expect(await write(scene, () => DUST)).toMatchObject({ draft: null, editors: {} });
  });

  it('takes a repeat, and one of two GMs who began from the same text', async () => {
    const scene = await makeDust();
    await promote(scene, scene.other);
    const gms = [scene.gm, scene.other];
    const inputs = [
      await rewriting(scene, swap('Dull', 'Grey')),
      await rewriting(scene, swap('Dull', 'Drab')),
    ];
    const outcomes = await Promise.allSettled(gms.map(({ api }, n) => api.pack.write(inputs[n])));
    const won = outcomes.findIndex(({ status }) => status === 'fulfilled');
    expect(outcomes[1 - won].reason.code).toBe('CONFLICT');
    const again = await changingNothing(server, () => gms[won].api.pack.write(inputs[won]));
    expect(again.draft.text).toBe(inputs[won].text);
  });

  it('comes back after a discard, even unsound, unless that would lose an edit', async () => {
    const scene = await makeDust();
    const { campaignId, gm } = scene;
    const { draft } = await write(scene, () => 'name: [');
    const input = { campaignId, draft: hashOf(draft) };
    expect((await gm.api.pack.discard(input)).draft).toBeNull();
    await write(scene, swap('Dull', 'Grey'));
    expect((await errorOf(gm.api.pack.restore(input))).message).toMatch(/^The game has been edited since/);
    await write(scene, () => DUST);
    for (const time of ['first', 'again'])
      expect((await gm.api.pack.restore(input)).draft, time).toEqual(draft);
  });

  it('is at most 200 KB, counted in bytes', async () => {
    const scene = await makeDust();
    const full = '#'.repeat(200 * 1024);
    await write(scene, () => full);
    const input = await rewriting(scene, swap('#', 'é'));
    expect(await refusalOf(server, () => scene.gm.api.pack.write(input))).toBe(
      'A game file is at most 200 KB.',
    );
  });

  it('is for a GM’s own game alone', async () => {
    const { gm, campaignId } = await makeCampaign(server);
    const input = { campaignId, text: DUST, base: hashOfText('') };
    expect(await refusalOf(server, () => gm.api.pack.write(input))).toMatch(/^Only a campaign of/);
  });

  it('is throttled by its size', async () => {
    const scene = await makeDust();
    const large = (n) => () => `${n}`.padEnd(200 * 1024, ' ');
    for (let n = 0; n < 19; n++) await write(scene, large(n));
    expect((await errorOf(write(scene, large(19)))).code).toBe('TOO_MANY_REQUESTS');
  });

  it('counts towards its owner’s 64 MB, as a new campaign’s game does', async () => {
    const scene = await makeDust();
    const { api } = scene.gm;
    const { id: campaignId } = await api.campaign.create({ name: 'Heavy', system: 'hardnova' });
    await server.db.packDraft.create({ data: { campaignId, hash: 'draft', json: 'x'.repeat(64 * 2 ** 20) } });
    const game = DUST.replace('Dull', 'Grey');
    for (const call of [
      () => write(scene, () => game),
      () => api.campaign.create({ name: 'X', system: 'custom', game }),
    ])
      expect((await errorOf(call())).message).toContain('at most 64 MB');
    await api.campaign.delete({ campaignId, name: 'Heavy' });
  });
});

describe('publishing a text with other house rules', () => {
  const SET = { harsh: true, purse: 8, mood: 'wild' };
  it.each([
    ['drops one', SET, swap('  Harsh: Life is hard.\n', ''), { purse: 8, mood: 'wild' }],
    ['narrows a number', SET, swap('max: 9', 'max: 5'), { ...SET, purse: 5 }],
    ['drops the choice made', SET, swap(', wild', ''), { ...SET, mood: 'calm' }],
    ['changes a kind', SET, swap('Life is hard.', '{ min: 2, max: 4 }'), { ...SET, harsh: 2 }],
    ['changes a default that was overridden', SET, swap('default: 3', 'default: 4'), SET],
    [
      'changes a default that was kept',
      {},
      swap('default: 3', 'default: 4'),
      { harsh: false, purse: 4, mood: 'calm' },
    ],
  ])('%s', async (_, houseRules, edit, carried) => {
    const scene = await makeDust({ houseRules });
    await republish(scene, edit);
    expect((await viewOf(scene)).houseRules).toEqual(carried);
  });
});
