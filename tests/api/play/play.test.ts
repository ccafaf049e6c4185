import { describe, expect, it, vi } from 'vitest';
import { PLAIN_ROLL } from '@/lib/engine/play/plain-roll';
import { auditExcerpt, auditLedger } from '@/lib/ledger/audit';
import { errorOf, refusalOf, stalenessOf } from '../support/checks';
import { makeMove, moveInput } from '../support/moves';
import { makeCampaign } from '../support/people';
import { makeScene, Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const plain = (person, campaignId, notation, more) =>
  makeMove(person, campaignId, 'plain', { notation }, more);

const storedLedger = async (ledgerId) =>
  (await server.db.entry.findMany({ where: { ledgerId }, orderBy: { seq: 'asc' } })).map(({ json }) =>
    JSON.parse(json),
  );

describe('a plain roll', () => {
  it('is seen by every member with its proof, and its label stays out of the chain', async () => {
    const { owner, other, campaignId } = await makeCampaign(server);
    await plain(owner, campaignId, 'd4');
    await plain(owner, campaignId, '1D20 − 1d10 + 2', { label: 'Haggling' });
    const [{ entries, ledgerId, ...play }] = (await other.api.play.feed({ campaignId })).items;
    const [d20, d10] = entries.at(-1).faces;
    expect(play).toMatchObject({ title: 'd20-d10+2', label: 'Haggling', result: String(d20 - d10 + 2) });
    expect([entries[0].seq, auditExcerpt(entries)]).toEqual([2, undefined]);
    expect(auditExcerpt(entries.with(0, { ...entries[0], commit: 'f'.repeat(64) }))).toMatchObject({
      seq: 2,
    });
    const ledger = await storedLedger(ledgerId);
    expect([ledger.length, auditLedger(ledger)]).toEqual([5, undefined]);
    expect(JSON.stringify(ledger)).not.toContain('Haggling');
  });

  it('is read as its notation says, while its entry holds only the dice that were thrown', async () => {
    const { owner, campaignId } = await makeCampaign(server);
    const { entries, ...play } = await plain(owner, campaignId, '/r D66*10 + 2d20kl1');
    const { dice, faces, ...rest } = entries.at(-1);
    const [tens, units, first, second] = faces;
    expect([dice, 'reading' in rest, auditExcerpt(entries)]).toEqual([[6, 6, 20, 20], false, undefined]);
    expect(play).toMatchObject({
      title: 'd66×10+2d20kl1',
      result: String(100 * tens + 10 * units + Math.min(first, second)),
      dropped: [first <= second ? 3 : 2],
    });
  });

  it('shows and checks as it was made, where a d66 was one die of 66 sides', async () => {
    const { owner, campaignId } = await makeCampaign(server);
    const asReleased = vi.spyOn(PLAIN_ROLL, 'plan').mockReturnValue({
      title: 'd66',
      dice: [66],
      read: ([face]) => ({ result: String(face) }),
    });
    await plain(owner, campaignId, 'd66').finally(() => asReleased.mockRestore());
    await plain(owner, campaignId, 'd66');
    const [now, then] = (await owner.api.play.feed({ campaignId })).items;
    const [fresh, old] = [now.entries.at(-1), then.entries.at(-1)];
    expect([then.title, old.dice, then.result]).toEqual(['d66', [66], String(old.faces[0])]);
    expect([now.title, fresh.dice, now.result]).toEqual(['d66', [6, 6], fresh.faces.join('')]);
    expect(auditLedger(await storedLedger(then.ledgerId))).toBeUndefined();
  });

  it('is made once by twenty identical commands', async () => {
    const { owner, campaignId } = await makeCampaign(server);
    const input = await moveInput(owner, campaignId, 'plain', { notation: '2d6' });
    const outcomes = await Promise.all(Array.from({ length: 20 }, () => owner.api.play.make(input)));
    expect(outcomes.filter(({ stale }) => !stale)).toHaveLength(1);
    const { items } = await owner.api.play.feed({ campaignId });
    expect(items).toHaveLength(1);
    expect(outcomes.map(({ play }) => play.id)).toEqual(Array(20).fill(items[0].id));
  });

  it.each([
    [{ choices: { notation: '101d6' } }, 'at most 100 dice'],
    [{ choices: { notation: 'two dice' } }, 'neither dice nor a number'],
    [{ choices: { notation: 'd6', faces: 6 } }, 'does not ask for "faces"'],
    [{ faces: [6] }, 'only the server rolls dice'],
    [{ move: 'task' }, 'no roll "task"'],
    [{ label: 'x'.repeat(81) }, 'at most 80 characters'],
  ])('is refused with %j', async (more, words) => {
    const { owner, campaignId } = await makeCampaign(server);
    const input = await moveInput(owner, campaignId, 'plain', { notation: 'd6' }, more);
    expect(await refusalOf(server, () => owner.api.play.make(input))).toContain(words);
  });
});

it('a GM’s rejection goes in the roller’s ledger, and does not fail their next roll', async () => {
  const { owner, gm, campaignId } = await makeCampaign(server);
  const { id: playId, ledgerId } = await plain(owner, campaignId, 'd6');
  const next = await moveInput(owner, campaignId, 'plain', { notation: 'd6' });
  const reject = () => gm.api.play.reject({ campaignId, playId, reason: 'Not your turn' });
  await reject();
  expect(await stalenessOf(server, reject)).toContain('already been rejected');
  expect((await owner.api.play.make(next)).stale).toBeUndefined();
  expect((await owner.api.play.feed({ campaignId })).items.map(({ rejection }) => rejection)).toEqual([
    undefined,
    'Not your turn',
  ]);
  const ledger = await storedLedger(ledgerId);
  expect([ledger[3], auditLedger(ledger)]).toMatchObject([{ kind: 'reject-move', target: 1 }, undefined]);
});

it('a full ledger is continued in a new one, which names its last hash', async () => {
  const { owner, campaignId } = await makeCampaign(server);
  const { ledgerId } = await plain(owner, campaignId, 'd6');
  const input = await moveInput(owner, campaignId, 'plain', { notation: 'd6' });
  const { head } = await server.db.ledger.update({ where: { id: ledgerId }, data: { length: 1999 } });
  expect(await refusalOf(server, () => owner.api.play.make(input))).toContain('is full');
  const { entries } = await plain(owner, campaignId, 'd6');
  expect(entries[0]).toMatchObject({ seq: 0, kind: 'open-play', follows: head });
});

it('only an approved character rolls, and its move names the sheet that it was made from', async () => {
  const { owner, gm, campaignId, character, characterId: actorId } = await makeScene(server, 'submitted');
  const input = await moveInput(owner, campaignId, 'task', {}, { actorId });
  expect(await refusalOf(server, () => owner.api.play.make(input))).toBe(
    'Only an approved character rolls in play.',
  );
  const { ledger } = (await gm.api.review.approve(character.verdictInput('submit'))).character;
  const { play } = await owner.api.play.make(input);
  expect(play.entries[1]).toMatchObject({
    kind: 'move',
    move: 'task',
    actor: actorId,
    sheet: ledger.at(-1).hash,
  });
});

describe('Micronauts', () => {
  async function persona({ campaignId, gm }, player, calling) {
    const character = await (await Playing.start(player, campaignId)).playTo('calling');
    const { id } = character.view.turn.question.options.find(({ label }) => label.includes(calling));
    await (await (await character.answer(id)).playTo()).send('submit');
    await gm.api.review.approve(character.verdictInput('submit'));
    return character.reload();
  }

  it('lets only the Mentor’s player grant a loan, which one roll spends and a rejection gives back', async () => {
    const scene = await makeCampaign(server, { system: 'micronauts' });
    const { owner, other, gm, campaignId } = scene;
    const mentor = { actorId: (await persona(scene, owner, 'Mentor')).characterId };
    const pupil = { actorId: (await persona(scene, other, 'Healer')).characterId };
    const lend = (person) => makeMove(person, campaignId, 'lend-enigma', { persona: pupil.actorId }, mentor);
    const loans = async () =>
      (await other.api.play.moves({ campaignId, ...pupil }))[0].fields.find(({ id }) => id === 'loans')
        ?.options ?? [];

    expect((await errorOf(lend(other))).code).toBe('FORBIDDEN');
    await (await new Playing(other, pupil.actorId).reload()).send('write', { name: 'Kit' });
    expect((await lend(owner)).targets).toEqual(['Kit']);
    const [loan] = await loans();
    const { id: playId } = await makeMove(
      other,
      campaignId,
      'pool',
      { traits: ['agility'], loans: [loan.id] },
      pupil,
    );
    expect(await loans()).toEqual([]);
    await gm.api.play.reject({ campaignId, playId, reason: 'Too early' });
    expect(await loans()).toEqual([loan]);
  });

  it('leaves the downgrading of a Fate to the GM, and keeps it out of the values', async () => {
    const scene = await makeCampaign(server, { system: 'micronauts' });
    const { owner, gm, campaignId } = scene;
    const guard = await persona(scene, owner, 'Bodyguard');
    const { characterId } = guard;
    await gm.api.review.adjust({ characterId, id: 'die.fate', value: 12, reason: 'Room to fall' });
    const [before, { sheet }] = [
      await owner.api.character.file({ characterId }),
      (await guard.reload()).view,
    ];
    const downgrade = (person) =>
      makeMove(person, campaignId, 'downgrade-fate', {}, { actorId: characterId });
    expect((await errorOf(downgrade(owner))).message).toContain('for the GM alone');
    await downgrade(gm);
    expect((await guard.reload()).view.sheet).not.toEqual(sheet);
    const { condition, ...file } = await owner.api.character.file({ characterId });
    expect(file).toEqual(before);
    expect(condition).toMatchObject({ verified: false, totals: { 'fate-downgrades': 1 } });
  });

  it('keeps a write step’s words beside the ledger, editable unless they bind', async () => {
    const { owner, campaignId } = await makeCampaign(server, { system: 'micronauts' });
    const character = await (await (await Playing.start(owner, campaignId)).playTo('calling')).answer('own');
    const write = (texts) => character.send('answer', { ...character.answerInput(), texts });
    expect(await refusalOf(server, () => write({}))).toContain('cannot be empty');
    expect(await refusalOf(server, () => write({ 'reason/1': 'Forged' }))).toContain(
      'not a text that can be written here',
    );
    await write({ 'calling/name': 'Astrogator', 'calling/applies': 'Finding the way' });
    await (await character.playTo()).send('write', { texts: { background: 'Born adrift.' } });
    expect(JSON.stringify(character.view.sheet)).toMatch(/Astrogator.*Born adrift/);
    expect(JSON.stringify(character.view.ledger)).not.toMatch(/Astrogator|adrift/);
    expect(
      await refusalOf(server, () => character.send('write', { texts: { 'calling/name': 'God' } })),
    ).toContain('not a text');
  });

  it('lets the GM add a group of extras and roll it under its name', async () => {
    const { gm, owner, campaignId } = await makeCampaign(server, { system: 'micronauts' });
    const { ranks } = await gm.api.extras.list({ campaignId });
    const group = { campaignId, name: 'Dog Soldiers', rank: ranks[0].id, number: 4 };
    expect(await refusalOf(server, () => gm.api.extras.add({ ...group, rank: 'god' }))).toContain(
      'There is no rank "god"',
    );
    const { id: actorId } = await gm.api.extras.add(group);
    await makeMove(gm, campaignId, 'group', { number: 3 }, { actorId });
    expect((await errorOf(makeMove(owner, campaignId, 'group', {}, { actorId }))).code).toBe('FORBIDDEN');
    await gm.api.extras.dismiss({ campaignId, id: actorId });
    const [play] = (await owner.api.play.feed({ campaignId })).items;
    expect([play.actor, play.entries.at(-1).dice.length]).toEqual(['Dog Soldiers', 3]);
  });
});
