import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { toy } from '../../engine/support/toy';
import { choose } from '../../views/support/living';
import { refusalOf } from '../support/checks';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, Playing } from '../support/play';
import { seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const HELD = 'Your GM is holding everyone here until the others have caught up.';

const holdOf = ({ player, characterId }) => player.api.hold.own({ characterId });
const isHeld = async (life) => (await holdOf(life)).held;

/** Plays on to the next hold, or to the end. Gives the number of steps taken. */
async function playOn(life) {
  let steps = 0;
  for (; life.view.turn && !(await isHeld(life)); steps++) {
    const { rank } = life.view.place;
    const { place, turn } = (await life.next()).view;
    // A press that rolled on into the next chapter would slip past the hold.
    if (turn && place.rank !== rank) expect(place.after, turn.step).toBeDefined();
  }
  return steps;
}

/** Owen and Otto have each started a character. */
async function begin(system = 'hardnova', policy = {}) {
  const scene = await makeCampaign(server, {
    system,
    policy: { holdChapters: true, openTable: true, ...policy },
  });
  const { campaignId, owner, other, gm } = scene;
  return {
    ...scene,
    owen: await Playing.start(owner, campaignId),
    otto: await Playing.start(other, campaignId),
    owenId: await seatOf(owner, campaignId),
    ottoId: await seatOf(other, campaignId),
    gmView: () => gm.api.hold.get({ campaignId }),
  };
}

/** Owen has chosen a species, HardNova's first chapter, and Otto has not. */
async function waiting(policy) {
  const scene = await begin('hardnova', policy);
  await scene.owen.answer('human');
  expect(await isHeld(scene.owen)).toBe(true);
  return scene;
}

describe('a player who ends a chapter first', () => {
  it('is not told by the inbox that it is their move, until the other arrives', async () => {
    const { owner, other, owen, otto } = await waiting();
    const [mine, theirs] = [[{ id: owen.characterId }], [{ id: otto.characterId }]];
    expect(await owner.api.inbox.get()).toMatchObject({ toPlay: [], held: mine });
    expect(await other.api.inbox.get()).toMatchObject({ toPlay: theirs, held: [] });
    await otto.answer('human');
    expect(await owner.api.inbox.get()).toMatchObject({ toPlay: mine, held: [] });
  });

  it('is refused the next step until the other arrives, and the ledger says nothing of it', async () => {
    const { owen, otto, owenId, ottoId, gmView } = await waiting();
    const awaited = [{ memberId: ottoId, chapter: 'Species' }];
    expect(await refusalOf(server, () => owen.next())).toBe(HELD);
    expect(await holdOf(owen)).toEqual({ held: true, awaited });
    expect(await gmView()).toMatchObject({ waiting: [{ memberId: owenId, chapter: 'Species' }], awaited });

    expect((await owen.player.api.inbox.counts()).turns).toBe(0);
    await otto.answer('human');
    expect((await owen.player.api.inbox.counts()).turns).toBe(1);
    expect((await otto.player.api.inbox.counts()).turns).toBe(0);
    expect(await gmView()).toMatchObject({ waiting: [], awaited: [] });
    await owen.next();
    expect(owen.view.ledger.map(({ kind }) => kind)).toEqual(['open', 'answer', 'answer']);
  });

  it('can undo, and is then awaited in turn', async () => {
    const { owen, otto } = await waiting();
    await owen.send('undo', { target: owen.view.undo.seq });
    await otto.answer('human');
    expect([await isHeld(owen), await isHeld(otto)]).toEqual([false, true]);
  });

  it('cannot get past with a roll, or with typed dice', async () => {
    const { campaignId, gm, owner, other } = await makeCampaign(server, {
      policy: { holdChapters: true, typedDice: true },
    });
    const owen = await makeCharacter({ campaignId, gm }, owner, 'child');
    await Playing.start(other, campaignId);
    const rolls = [{ step: owen.view.turn.step, faces: [4] }];
    expect(await refusalOf(server, () => owen.roll())).toBe(HELD);
    expect(await refusalOf(server, () => owen.send('typeRolls', { rolls }))).toBe(HELD);
  });

  it('learns no name and no progress at a closed table, where the GM still does', async () => {
    const { owen, owner, campaignId, ottoId, gmView } = await waiting({ openTable: false });
    expect(await holdOf(owen)).toEqual({ held: true });
    expect(await owner.api.hold.get({ campaignId })).toBeNull();
    expect((await gmView()).awaited).toEqual([{ memberId: ottoId, chapter: 'Species' }]);
  });

  it('hears when the other arrives, even at a closed table', async () => {
    const { otto, owner, campaignId } = await waiting({ openTable: false });
    const heard = [];
    server.runtime.live.on(owner.id, (change) => heard.push(change));
    await otto.answer('human');
    await expect
      .poll(() => heard.filter(({ scope }) => scope === 'hold'))
      .toEqual([{ scope: 'hold', campaignId }]);
    server.runtime.live.removeAllListeners(owner.id);
  });

  it.each([
    ['abandons', ({ otto }) => otto.send('abandon')],
    ['leaves', ({ other, campaignId }) => other.api.member.leave({ campaignId })],
    ['is removed', ({ gm, campaignId, ottoId }) => gm.api.member.remove({ campaignId, memberId: ottoId })],
    [
      'becomes a GM',
      ({ gm, campaignId, ottoId }) => gm.api.member.setRole({ campaignId, memberId: ottoId, role: 'gm' }),
    ],
    [
      'has a damaged ledger',
      async ({ otto: { characterId: id } }) => {
        await server.db.ledger.update({ where: { id }, data: { length: 2, head: 'lost' } });
      },
    ],
  ])('goes on when the other %s', async (_, happen) => {
    const scene = await waiting();
    await happen(scene);
    await scene.owen.next();
    expect(await isHeld(scene.owen)).toBe(false);
  });
});

it.each([
  [
    'a release',
    async ({ gm, campaignId, gmView }) => gm.api.hold.release({ campaignId, rank: (await gmView()).rank }),
  ],
  [
    'the end of holding',
    ({ gm, campaignId }) => gm.api.campaign.update({ campaignId, policy: { holdChapters: false } }),
  ],
  ['the other’s leaving', ({ other, campaignId }) => other.api.member.leave({ campaignId })],
])('counts a turn in the inbox after %s, until the player takes it', async (_, happen) => {
  const scene = await waiting();
  const turns = async () => (await scene.owner.api.inbox.counts()).turns;
  await scene.gm.api.campaign.update({ campaignId: scene.campaignId, name: 'Still waiting' });
  expect(await turns()).toBe(0);
  await happen(scene);
  expect(await turns()).toBe(1);
  await scene.owen.next();
  expect(await turns()).toBe(0);
});

describe('the GM', () => {
  it('lets everyone go on by one chapter, however often the same press arrives', async () => {
    const { owen, gm, campaignId, gmView } = await waiting();
    const { rank } = await gmView();
    await gm.api.hold.release({ campaignId, rank });
    await playOn(owen);
    await gm.api.hold.release({ campaignId, rank });
    expect(owen.view.place.after).toBe('Abilities');
    expect(await refusalOf(server, () => owen.next())).toBe(HELD);
  });

  it('can stop waiting for one player, and wait for them again', async () => {
    const { owen, gm, owner, campaignId, ottoId: memberId, gmView } = await waiting();
    await gm.api.hold.excuse({ campaignId, memberId, excused: true });
    await owen.playTo('early-education/count');
    expect((await gmView()).excused).toEqual([memberId]);
    expect((await owner.api.hold.get({ campaignId })).excused).toBeUndefined();
    await gm.api.hold.excuse({ campaignId, memberId, excused: false });
    expect(await isHeld(owen)).toBe(true);
  });

  it('cannot excuse a member of another campaign', async () => {
    const [{ gm, campaignId }, { ottoId: memberId }] = [await begin(), await begin()];
    expect(await refusalOf(server, () => gm.api.hold.excuse({ campaignId, memberId, excused: true }))).toBe(
      'That player is not in this campaign.',
    );
  });

  it('can turn it off', async () => {
    const { owen, gm, campaignId, gmView } = await waiting();
    await gm.api.campaign.update({ campaignId, policy: { holdChapters: false } });
    expect([(await owen.playTo()).view.complete, await gmView()]).toEqual([true, null]);
  });

  it('is neither held nor awaited, nor is a player who has not started', async () => {
    const scene = await makeCampaign(server, { policy: { holdChapters: true } });
    const own = await Playing.start(scene.gm, scene.campaignId);
    expect((await makeCharacter(scene, scene.owner, 'complete')).view.complete).toBe(true);
    await Playing.start(scene.other, scene.campaignId);
    expect((await own.playTo()).view.complete).toBe(true);
  });
});

describe('whoever is behind', () => {
  it('is awaited after joining late, from the end of the chapter under way', async () => {
    const scene = await makeCampaign(server, { policy: { holdChapters: true } });
    const owen = await makeCharacter(scene, scene.owner, 'rolled');
    const late = await makeUser(server, 'Lata');
    await late.api.invite.accept({ token: scene.token });
    const lata = await Playing.start(late, scene.campaignId);
    expect(await playOn(owen)).toBeGreaterThan(0);
    expect(owen.view.place.after).toBe('Early Education');
    await playOn(lata);
    expect(await isHeld(owen)).toBe(false);
  });

  it('plays on after a roll is rejected back into an earlier chapter', async () => {
    const { owen, otto, gm } = await begin();
    while (otto.view.place.after !== 'Early Education' || owen.view.place.after !== 'Early Education')
      for (const life of [owen, otto])
        if (life.view.place.after !== 'Early Education' && !(await isHeld(life))) await life.next();
    const [{ seq: target }] = otto.ofKind('roll');
    await gm.api.review.rejectRoll({ characterId: otto.characterId, target, reason: 'Cocked' });
    expect([await isHeld(owen), await isHeld(otto)]).toEqual([true, false]);
    await playOn(await otto.reload());
    expect(await isHeld(owen)).toBe(false);
  });

  it('counts by the further of two drafts', async () => {
    const { owen, otto, other, campaignId } = await waiting();
    await Playing.start(other, campaignId);
    await otto.answer('human');
    expect(await isHeld(owen)).toBe(false);
  });

  it('is not awaited once approved, until they begin again', async () => {
    const scene = await makeCampaign(server, { policy: { holdChapters: true } });
    await Playing.start(scene.other, scene.campaignId);
    await makeCharacter(scene, scene.other, 'approved');
    const owen = await makeCharacter(scene, scene.owner, 'child');
    expect(await isHeld(owen)).toBe(false);
    await Playing.start(scene.other, scene.campaignId);
    expect(await isHeld(owen)).toBe(true);
  });
});

describe.each(SYSTEMS.map(({ id }) => id))('two lives of %s', (system) => {
  it('take turns to the end, and never both wait', async () => {
    const { owen, otto } = await begin(system);
    let rounds = 0;
    for (; owen.view.turn || otto.view.turn; rounds++)
      expect((await playOn(owen)) + (await playOn(otto))).toBeGreaterThan(0);
    expect(rounds).toBeGreaterThan(1);
  });
});

describe('lives with different numbers of terms', () => {
  const chapters = ['term', 'quiet', 'end'].map((id) => ({ id, title: id, rule: '1' }));
  const terms = {
    ...toy,
    id: 'terms',
    chapters,
    *procedure(life) {
      let term = 0;
      do life.begin({ ...chapters[0], title: `Term ${++term}` });
      while ((yield* choose(`again/${term}`)) === 'yes');
      life.begin(chapters[1]);
      life.begin(chapters[2]);
      yield* choose('rest');
    },
    sheet: () => ({ headline: '', sections: [] }),
  };
  beforeAll(() => void SYSTEMS.push(terms));
  afterAll(() => void SYSTEMS.pop());

  it('meet after each term that both live, and then after the last of either', async () => {
    const { owen, otto, ottoId } = await begin('terms');
    await owen.answer('yes');
    expect(await refusalOf(server, () => owen.answer('no'))).toBe(HELD);
    await otto.answer('yes');
    await owen.answer('no');
    for (let term = 2; term < 12; term++) {
      expect((await holdOf(owen)).awaited).toEqual([{ memberId: ottoId, chapter: `Term ${term}` }]);
      await otto.answer(term < 11 ? 'yes' : 'no');
    }
    await otto.answer('yes');
    expect((await owen.answer('yes')).view.complete).toBe(true);
  });
});
