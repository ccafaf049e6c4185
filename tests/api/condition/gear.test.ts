import { describe, expect, it } from 'vitest';
import { PARTY } from '@/lib/engine/play/move';
import { hashOf } from '@/lib/ledger/chain';
import { LIMITS } from '@/lib/limits';
import { refusalOf } from '../support/checks';
import { change, changeInput, tracksOf } from '../support/condition';
import { makeMove } from '../support/moves';
import { editing } from '../support/packs';
import { makeCampaign } from '../support/people';
import { makeCharacter, Playing } from '../support/play';
import { codeOf, promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

/** An approved character of a player's, which can make changes and read its gear. */
async function hero(scene, player, system) {
  const { campaignId, gm } = scene;
  let character;
  if (system === 'hardnova') character = await makeCharacter(scene, player, 'approved');
  else {
    character = await (await (await Playing.start(player, campaignId)).playTo()).send('submit');
    await gm.api.review.approve(character.verdictInput('submit'));
  }
  const { characterId } = character;
  const gear = () => player.api.condition.gear({ characterId });
  return {
    id: characterId,
    character,
    gear,
    input: (...given) => changeInput({ campaignId, characterId }, ...given),
    make: (...given) => change(player, { campaignId, characterId }, ...given),
    undo: ({ id }) => player.api.condition.undo({ campaignId, playId: id }),
    thing: async (name) => (await gear()).things.find((thing) => thing.name === name),
    cash: async () => (await gear()).money.amount,
    sheet: async () => JSON.stringify((await character.reload()).view.sheet),
  };
}

async function pair(system = 'hardnova') {
  const scene = await makeCampaign(server, { system });
  return {
    ...scene,
    ada: await hero(scene, scene.owner, system),
    bo: await hero(scene, scene.other, system),
  };
}

async function withIdol(system) {
  const scene = await pair(system);
  await scene.ada.make('add-thing', {}, 'Jade <idol>');
  return { ...scene, thing: (await scene.ada.thing('Jade <idol>')).id };
}

const idols = (...heroes) =>
  Promise.all(heroes.map(async (each) => (await each.thing('Jade <idol>'))?.count ?? 0));
const refusals = (outcomes) => outcomes.flatMap(({ reason }) => reason?.message ?? []);

it.each(['hardnova', 'micronauts', 'novarion', 'universe'])(
  'in %s a thing of one’s own is given, shown and logged, and leaves the ledger alone',
  async (system) => {
    const { ada, bo, gm, campaignId, thing } = await withIdol(system);
    const { ledger } = (await bo.character.reload()).view;
    const gift = await ada.make('give', { thing, to: bo.id });
    expect([await ada.sheet(), await bo.sheet()].map((sheet) => sheet.includes('Jade <idol>'))).toEqual([
      false,
      true,
    ]);
    expect(bo.character.view.ledger).toEqual(ledger);
    expect(JSON.stringify((await gm.api.campaign.party({ campaignId })).sheets)).toContain('Jade <idol>');
    const [line] = (await gm.api.condition.log({ campaignId })).items;
    expect(line).toMatchObject({ title: 'Gift', result: 'Jade <idol>', targets: [expect.any(String)] });
    await ada.undo(gift);
    expect(await idols(ada, bo)).toEqual([1, 0]);
  },
);

describe('at the same moment', () => {
  it('only one of two players takes the last thing', async () => {
    const { ada, bo, owner, campaignId, thing } = await withIdol();
    await ada.make('give', { thing, to: PARTY });
    const outcomes = await Promise.allSettled([ada, bo, ada, bo].map((each) => each.make('take', { thing })));
    expect(refusals(outcomes)).toEqual(Array(3).fill('That is no longer in the stash.'));
    expect((await idols(ada, bo)).sort()).toEqual([0, 1]);
    expect((await owner.api.condition.stash({ campaignId })).things).toEqual([]);
  });

  it('a thing is given only once, and a gift that is sent twice counts once', async () => {
    const { ada, bo, owner, thing } = await withIdol();
    await ada.make('gain', { thing });
    const input = ada.input('give', { thing, to: bo.id });
    await Promise.all([input, input].map((each) => owner.api.condition.change(each)));
    expect(await idols(ada, bo)).toEqual([1, 1]);
    const outcomes = await Promise.allSettled([bo.id, PARTY].map((to) => ada.make('give', { thing, to })));
    expect(refusals(outcomes)).toEqual(['You no longer have that.']);
  });

  it('a gift is either undone or passed on', async () => {
    const { ada, bo, owner, campaignId, thing } = await withIdol();
    const gift = await ada.make('give', { thing, to: bo.id });
    const outcomes = await Promise.allSettled([ada.undo(gift), bo.make('give', { thing, to: PARTY })]);
    expect(refusals(outcomes)).toHaveLength(1);
    const { things } = await owner.api.condition.stash({ campaignId });
    expect([...(await idols(ada, bo)), things.length].sort()).toEqual([0, 0, 1]);
  });
});

it('lets only the GM fill the purse out of nothing, and nobody overdraw it', async () => {
  const { ada, bo, gm, owner, campaignId } = await pair('universe');
  const fill = (person) => change(person, { campaignId }, 'gain', { thing: 'cash', amount: 1500 });
  expect(await codeOf(fill(owner))).toBe('FORBIDDEN');
  const filled = await fill(gm);
  const before = (await ada.cash()) + (await bo.cash());
  const outcomes = await Promise.allSettled(
    [ada, bo].map((each) => each.make('take', { thing: 'cash', amount: 1000 })),
  );
  expect(refusals(outcomes)).toEqual(['That takes 1 Tran. The purse holds 500 Mils.']);
  expect((await ada.cash()) + (await bo.cash())).toBe(before + 1000);
  expect(await refusalOf(server, () => gm.api.condition.undo({ campaignId, playId: filled.id }))).toContain(
    'The money has left the purse.',
  );
});

it('carries a GM’s new ware to a character pinned to an older pack, and sells by the house rule', async () => {
  const scene = await makeCampaign(server, { system: 'novarion', houseRules: { 'max-tech-level': 5 } });
  const { gm, campaignId } = scene;
  const ada = await hero(scene, scene.owner);
  const ware = { id: 'star-map', name: 'Star map', group: 'Maps', cost: 70, load: 2, techLevel: 5 };
  const { draft } = await gm.api.pack.save(await editing(scene, 'gear', ({ rows }) => rows.push(ware)));
  await gm.api.pack.publish({ campaignId, draft: hashOf(draft) });
  const bo = await hero(scene, scene.other);
  await bo.make('gain', { thing: 'cash', amount: 70 });
  await bo.make('buy', { basket: ['star-map*1'] });
  await bo.make('give', { thing: 'item/star-map', to: ada.id });
  expect(await ada.thing('Star map')).toMatchObject({ load: 2, note: 'from other rules' });
  expect(await ada.sheet()).toContain('Star map');
});

it('pays pensions in a new month, and takes them back with it unless they are spent', async () => {
  const { ada, gm, campaignId } = await pair('novarion');
  const pension = (value) =>
    gm.api.review.adjust({ characterId: ada.id, id: 'pension', value, reason: 'Earned' });
  const reject = ({ id }) => gm.api.play.reject({ campaignId, playId: id, reason: 'Too soon' });
  await pension(333);
  const start = await ada.cash();
  const first = await makeMove(gm, campaignId, 'new-month');
  await pension(444);
  const second = await makeMove(gm, campaignId, 'new-month');
  expect(await ada.cash()).toBe(start + 777);
  await reject(first);
  expect(await ada.cash()).toBe(start + 444);
  const spent = await ada.make('drop', { thing: 'cash', amount: start + 1 });
  expect(await refusalOf(server, () => reject(second))).toContain('The money has been spent or passed on.');
  await ada.undo(spent);
  await reject(second);
  expect(await ada.cash()).toBe(start);
});

it('does not take a gift back from a character who passed it on, and is being made again', async () => {
  const { ada, bo, gm, thing } = await withIdol();
  const gift = await ada.make('give', { thing, to: bo.id });
  await bo.make('give', { thing, to: ada.id });
  const character = await bo.character.reload();
  await gm.api.review.withdrawApproval({ ...character.verdictInput('approve'), reason: 'Too soon' });
  await gm.api.review.rewind({ ...(await character.reload()).verdictInput('roll'), reason: 'Cocked' });
  await expect(ada.undo(gift)).rejects.toThrow('being made again');
  expect(await idols(ada)).toEqual([1]);
});

it('rests the whole party, even those past the most that the vitals page shows', async () => {
  const { ada, bo, gm, campaignId } = await pair('novarion');
  for (const each of [ada, bo]) await each.make('raise', { track: 'strain', amount: 1 });
  const strains = () =>
    Promise.all([ada, bo].map(async ({ id }) => (await tracksOf(gm, { characterId: id }))['System Strain']));
  const before = await strains();
  const limit = LIMITS.vitals;
  LIMITS.vitals = 1;
  await change(gm, { campaignId }, 'rest').finally(() => (LIMITS.vitals = limit));
  expect(await strains()).toEqual(before.map((strain) => strain - 1));
});

describe('a character that has left play', () => {
  const undoables = async ({ api }, campaignId) =>
    (await api.condition.log({ campaignId })).items.map(({ undoable }) => undoable);

  it.each([
    ['died', ({ gm }, characterId) => gm.api.review.markDead({ characterId })],
    ['retired', ({ owner }, characterId) => owner.api.character.retire({ characterId })],
  ])('passes on its gear and cash once it has %s, and does nothing else', async (_, leave) => {
    const scene = await withIdol('universe');
    const { ada, bo, gm, other, campaignId, thing } = scene;
    const [hers, his] = [(await ada.cash()) + 50, await bo.cash()];
    await ada.make('gain', { thing: 'cash', amount: 50 });
    const mistake = await ada.make('gain', { thing });
    await leave(scene, ada.id);
    expect(await undoables(gm, campaignId)).toEqual([true, true, true]);
    await ada.undo(mistake);

    const at = { campaignId, characterId: ada.id };
    expect(await codeOf(change(other, at, 'give', { thing, to: bo.id }))).toBe('FORBIDDEN');
    await ada.undo(await ada.make('give', { thing, to: PARTY }));
    await change(gm, at, 'give', { thing, to: bo.id });
    await ada.make('give', { thing: 'cash', amount: hers, to: bo.id });
    expect([await idols(ada, bo), await ada.cash(), await bo.cash()]).toEqual([[0, 1], 0, hers + his]);
    const moves = await gm.api.condition.moves({ campaignId, actorId: ada.id });
    expect(moves.map(({ id }) => id)).toEqual(['drop', 'give']);
    await expect(ada.make('gain', { thing: 'cash' })).rejects.toThrow('is not open now');
    await expect(bo.make('give', { thing, to: ada.id })).rejects.toThrow('who is in it now');
  });

  it('has no Undo in the log while its approval is withdrawn', async () => {
    const { ada, gm, owner, campaignId } = await withIdol();
    await gm.api.review.withdrawApproval({ ...ada.character.verdictInput('approve'), reason: 'Too soon' });
    for (const person of [gm, owner]) expect(await undoables(person, campaignId)).toEqual([false]);
  });

  it('has none for its former player, and nor has the party for a former GM', async () => {
    const scene = await withIdol();
    const { ada, gm, owner, other, campaignId, thing } = scene;
    await ada.make('give', { thing, to: PARTY });
    await promote(scene, owner);
    await change(owner, { campaignId }, 'gain', { thing });
    await gm.api.member.setRole({ campaignId, memberId: await seatOf(owner, campaignId), role: 'player' });
    expect(await undoables(owner, campaignId)).toEqual([false, true, true]);
    await gm.api.review.handOver({ characterId: ada.id, to: await seatOf(other, campaignId) });
    expect(await undoables(owner, campaignId)).toEqual([false, false]);
  });
});

describe('a change to the whole party', () => {
  const lastLine = async ({ api }, campaignId) => (await api.condition.log({ campaignId })).items[0];

  async function namedPair() {
    const scene = await pair('novarion');
    await scene.ada.character.send('write', { name: 'Adaline' });
    await scene.bo.character.send('write', { name: 'Boaz' });
    return scene;
  }

  it('says who was paid in a new month, by the name that they have now', async () => {
    const { ada, bo, gm, owner, campaignId } = await namedPair();
    for (const [{ id: characterId }, value] of [
      [ada, 333],
      [bo, 0],
    ])
      for (const each of [987, value])
        await gm.api.review.adjust({ characterId, id: 'pension', value: each, reason: 'So' });
    expect((await makeMove(gm, campaignId, 'new-month')).details).toEqual(['Adaline: paid 333 credits']);
    await ada.character.send('write', { name: 'Vex' });
    for (const person of [gm, owner])
      expect((await lastLine(person, campaignId)).details).toEqual(['Vex: paid 333 credits']);
  });

  it('says what a rest did for each, of those that the reader may see', async () => {
    const { ada, bo, gm, owner, campaignId } = await namedPair();
    for (const each of [ada, bo]) await each.make('raise', { track: 'strain', amount: 1 });
    await change(gm, { campaignId }, 'rest');
    const [hers, his] = ['Adaline', 'Boaz'].map((name) => expect.stringMatching(`^${name}: System Strain`));
    expect((await lastLine(gm, campaignId)).details).toEqual([hers, his]);
    expect((await lastLine(owner, campaignId)).details).toEqual([hers]);
  });
});
