import { beforeAll, describe, expect, it } from 'vitest';
import { hashOf } from '@/lib/ledger/chain';
import { HOST } from '@/lib/ledger/entries';
import { findSystem, SYSTEMS } from '@/lib/systems';
import { checkLedgers } from '@/tests/hosting/support/ledgers';
import { rowOf } from '@/tests/systems/novarion/bench';
import { barring, editing } from '../support/packs';
import { makeCampaign } from '../support/people';
import { makeCharacter, Playing } from '../support/play';
import { connect, CONNECTING, partnerIn, takeBenefit } from '../support/connections';
import { testServer } from '../support/server';

const server = testServer();

/** Does the work on a Muster whose every system is at revision 1, and then starts today's on the same database. */
async function beforeTheUpgrade(work) {
  const [systems, latest] = [SYSTEMS as unknown[], [...SYSTEMS]];
  const first = (system) => (system.previous ? first(system.previous) : system);
  systems.splice(0, latest.length, ...latest.map(first));
  try {
    await server.restart();
    return await work();
  } finally {
    systems.splice(0, latest.length, ...latest);
    await server.restart();
  }
}

async function edit({ gm, campaignId }, input, then = undefined) {
  const { draft } = await gm.api.pack.save(await input);
  if (then) await gm.api.pack[then]({ campaignId, draft: hashOf(draft) });
}

/** An Unarmed Combatant, whose GM has raised Punch to 2. */
async function approvedBoxer({ gm, campaignId }, player) {
  const character = await (await Playing.start(player, campaignId)).playTo('inherent-focus');
  await (await character.answer('unarmed-combatant')).playTo();
  await character.send('submit');
  await gm.api.review.adjust({
    characterId: character.characterId,
    id: 'skill.punch',
    value: 2,
    reason: 'A boxer',
  });
  await gm.api.review.approve(character.verdictInput('submit'));
  return character.reload();
}

const revisionOf = async ({ characterId: id }) =>
  (await server.db.character.findUnique({ where: { id }, include: { rules: true } })).rules.revision;

describe('a Novarion campaign of revision 1, with tables and house rules of its own', () => {
  const OWN_IMPLANT = { id: 'brass-heart', name: 'Brass Heart', cost: 900, strain: 1, techLevel: 3 };
  let scene, gm, campaignId, veteran, halfMade, ledgers;

  beforeAll(() =>
    beforeTheUpgrade(async () => {
      scene = await makeCampaign(server, { system: 'novarion', houseRules: { 'split-growth': true } });
      ({ gm, campaignId } = scene);
      await edit(
        scene,
        editing(scene, 'cyberware', ({ rows }) => rows.push(OWN_IMPLANT)),
        'publish',
      );
      await edit(scene, barring(scene, 'techniques', 'synthetic-adaptation'), 'discard');
      await edit(scene, barring(scene, 'foci', 'apex-predator'));
      veteran = await approvedBoxer(scene, scene.owner);
      halfMade = await (await Playing.start(scene.other, campaignId)).playTo('hobby');
      ledgers = await checkLedgers(server.db);
    }),
  );

  it('keeps its house rules, and the term limit that it had', async () => {
    const { houseRules } = await gm.api.campaign.get({ campaignId });
    expect(houseRules).toMatchObject({ 'split-growth': true, 'max-terms': 8 });
    const fresh = await makeCampaign(server, { system: 'novarion' });
    const book = await fresh.gm.api.campaign.get({ campaignId: fresh.campaignId });
    expect(book.houseRules['max-terms']).toBeNull();
  });

  it('has its old characters as they were, and they verify', async () => {
    expect(await checkLedgers(server.db)).toEqual(ledgers);
    for (const character of [veteran, halfMade]) {
      const { view } = character;
      expect((await character.reload()).view.sheet).toEqual(view.sheet);
      expect(await revisionOf(character)).toBe(1);
    }
  });

  it('shows the upgrade in its history, after a beginning by the book of the time', async () => {
    const { items } = await gm.api.campaign.ruleChanges({ campaignId });
    expect(items).toMatchObject([
      { by: HOST, differences: { revision: true, houseRules: [] } },
      { differences: { revision: false, tables: ['Cyberware'] } },
      { first: true, differences: { houseRules: [{ name: 'Split growth' }] } },
    ]);
    expect(items[0].differences.tables.toSorted()).toEqual(['Cyberware', 'Foci', 'Psychic techniques']);
    expect(await gm.api.campaign.olderRules({ campaignId })).toMatchObject([{ count: 2 }]);
  });

  it('is not changed by a second start', async () => {
    const before = await server.contents();
    await server.restart();
    expect(await server.contents()).toEqual(before);
  });

  it('has the GM’s rows beside the corrections, in the published, drafted and discarded tables', async () => {
    const { published, discarded } = await gm.api.pack.get({ campaignId });
    expect(published.tables.cyberware.rows).toEqual([
      ...findSystem('novarion').pack.tables.cyberware.rows,
      OWN_IMPLANT,
    ]);
    expect(rowOf(published.tables.foci, 'apex-predator').off).toBeUndefined();

    const { draft } = await gm.api.pack.restore({ campaignId, draft: discarded.hash });
    expect(draft.tables.cyberware).toEqual(published.tables.cyberware);
    expect(rowOf(draft.tables.foci, 'apex-predator')).toMatchObject({ off: true, levels: [{}, {}] });
    expect(rowOf(draft.tables.techniques, 'synthetic-adaptation')).toMatchObject({
      off: true,
      needsSkill: ['program', 'fix'],
    });
    expect((await gm.api.pack.publish({ campaignId, draft: hashOf(draft) })).published).toEqual(draft);
  });

  it('lets the GM weigh a draft’s move to revision 2, and make it', async () => {
    const { characterId } = halfMade;
    const { rulesHash: rules } = await gm.api.campaign.update({ campaignId });
    const stakes = await gm.api.review.stakes({ characterId, act: { kind: 'repin', rules } });
    expect(stakes).toMatchObject({ rules: [], resumesAt: expect.any(String) });
    expect(await revisionOf(halfMade)).toBe(1);
    await gm.api.review.repin({ characterId, rules });
    await (await (await halfMade.reload()).playTo()).send('submit');
    expect(await revisionOf(halfMade)).toBe(2);
    await checkLedgers(server.db);
  });

  it('gives a new character revision 2, and shows it beside an old one whose figures are mended', async () => {
    await halfMade.send('abandon');
    const recruit = await approvedBoxer(scene, scene.other);
    expect(await revisionOf(recruit)).toBe(2);
    const { sheets } = await gm.api.campaign.party({ campaignId });
    const fists = ({ sections }) => sections.find(({ title }) => title === 'Attacks').items.at(-1).value;
    expect(sheets.map(fists)).toEqual([expect.stringContaining('1d10'), expect.stringContaining('1d10')]);
  });
});

it.each(['universe', 'micronauts'])(
  'a %s character of revision 1 connects, and only a new one earns by it',
  async (system) => {
    const [scene, old] = await beforeTheUpgrade(async () => {
      const scene = await makeCampaign(server, { system });
      return [scene, await (await Playing.start(scene.owner, scene.campaignId)).playTo()];
    });
    await scene.gm.api.campaign.update({ campaignId: scene.campaignId, ...CONNECTING });
    const recruit = await (await partnerIn(scene)).playTo();
    await takeBenefit(recruit, await connect(old, recruit));
    expect([await revisionOf(old), await revisionOf(recruit)]).toEqual([1, 2]);
    expect((await old.reload()).view.connections).toEqual({
      all: [expect.objectContaining({ state: 'accepted' })],
    });
  },
);

describe('a HardNova campaign of revision 1', () => {
  const criminalAt = async (character) =>
    (await character.playTo('gimmick/1')).view.turn.question.options.find(({ id }) => id === 'criminal');

  it('sells Criminal to new characters only', async () => {
    const [scene, old] = await beforeTheUpgrade(async () => {
      const scene = await makeCampaign(server);
      return [scene, await makeCharacter(scene, scene.owner)];
    });
    expect((await criminalAt(old)).closed).toBe('Criminal comes only from a life event.');
    expect((await criminalAt(await makeCharacter(scene, scene.other))).closed).toBeUndefined();
  });

  it.each([['publish'], [undefined]])(
    'has nothing of its own left, if its GM made the same correction (%s)',
    async (then) => {
      const { gm, campaignId } = await beforeTheUpgrade(async () => {
        const scene = await makeCampaign(server);
        await edit(
          scene,
          editing(scene, 'gimmicks', (table) => (rowOf(table, 'criminal').kind = 'beneficial')),
          then,
        );
        return scene;
      });
      const { published, draft } = await gm.api.pack.get({ campaignId });
      expect([published, draft]).toEqual([findSystem('hardnova').pack, null]);
    },
  );
});
