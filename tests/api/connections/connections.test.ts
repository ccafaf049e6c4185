import { afterEach, describe, expect, it, vi } from 'vitest';
import { accountExport } from '@/server/features/account/export';
import { check } from '../../engine/support/forge';
import { errorOf, refusalOf, stalenessOf } from '../support/checks';
import {
  benefitInput,
  connect,
  CONNECTING,
  eventsOf,
  offer,
  offerInput,
  partnerIn,
  sideOf,
  takeBenefit,
} from '../support/connections';
import { beforeCommitting } from '../support/interleave';
import { makeUser } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { memberInput } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

// Every row of the database is compared, so it is kept small.
afterEach(async () => {
  vi.restoreAllMocks();
  await server.db.campaign.deleteMany();
  await server.db.user.deleteMany();
});

const LINE = 'We met in the rain.';

const shown = async (character) => {
  const { sheet, story } = (await character.reload()).view;
  return [sheet, story].map((part) => JSON.stringify(part).includes(LINE));
};

const fileOf = ({ player, characterId }) => player.api.character.file({ characterId });

const statesOf = async (character) =>
  (await character.reload()).view.connections?.all.map(({ state }) => state);

const rolledEvent = async (character) =>
  (await eventsOf(character)).find(({ id }) => character.view.ledger[id].kind === 'roll');

/** Vex and Kira, with a connection from one of Vex's rolls, and a benefit each. */
async function bound(partnerStage = 'complete', policy = {}) {
  const scene = await makeScene(server, 'complete', {
    ...CONNECTING,
    policy: { openTable: true, ...policy },
  });
  const [vex, kira] = [scene.character, await makeCharacter(scene, scene.other, partnerStage)];
  await vex.send('write', { name: 'Vex' });
  await kira.send('write', { name: 'Kira' });
  const before = (await fileOf(kira)).values;
  const event = await rolledEvent(vex);
  const id = await connect(vex, kira, event);
  for (const side of [vex, kira]) await takeBenefit(side, id);
  return { ...scene, vex, kira, id, before, event, target: Number(event.id) };
}

describe('an offer', () => {
  it('is in neither story until it is accepted, and then in both, with their exports and files', async () => {
    const scene = await makeScene(server, 'child', { policy: { openTable: true } });
    const [vex, kira] = [await scene.character.send('write', { name: 'Vex' }), await partnerIn(scene)];
    const id = await offer(vex, kira);
    expect([await shown(vex), await shown(kira)].flat()).not.toContain(true);
    expect(kira.view.connections.all).toMatchObject([
      { state: 'offered', own: false, name: 'Vex', line: LINE },
    ]);

    await scene.other.api.connection.accept(sideOf(kira, id));
    for (const side of [vex, kira]) {
      expect(await shown(side)).toEqual([true, true]);
      const { markdown } = await side.player.api.sheet.exports({ characterId: side.characterId });
      expect(markdown.match(/We met in the rain/g)).toHaveLength(2);
      const file = await fileOf(side);
      expect(file).toMatchObject({ version: 1, connections: [{ id, line: LINE, own: side === vex }] });
      expect(check(file).result).toBe('verified');
    }
    expect(vex.view.connections.benefits).toBeUndefined();
  });

  it('is made once by a double tap, and its maker reads that it was declined', async () => {
    const scene = await makeScene(server, 'child', CONNECTING);
    const [vex, kira] = [scene.character, await partnerIn(scene)];
    const [id, again] = await Promise.all([offer(vex, kira), offer(vex, kira)]);
    expect(again).toBe(id);
    await scene.other.api.connection.decline(sideOf(kira, id));
    expect([await statesOf(vex), await statesOf(kira)]).toEqual([['declined'], undefined]);
    expect(await stalenessOf(server, () => scene.other.api.connection.accept(sideOf(kira, id)))).toMatch(
      /no longer/,
    );
    await scene.owner.api.connection.dismiss(sideOf(vex, id));
    expect(await server.db.connection.count()).toBe(0);
  });

  it('cannot be accepted by its maker, nor declined from a stale tab once accepted', async () => {
    const scene = await makeScene(server, 'child', CONNECTING);
    const [vex, kira] = [scene.character, await partnerIn(scene)];
    const id = await offer(vex, kira);
    expect(await stalenessOf(server, () => scene.owner.api.connection.accept(sideOf(vex, id)))).toBeDefined();
    await scene.other.api.connection.accept(sideOf(kira, id));
    expect(await stalenessOf(server, () => scene.other.api.connection.decline(sideOf(kira, id)))).toMatch(
      /accepted/,
    );
  });

  it('is refused, in a sentence, to one who has gone, to oneself, and past its limits', async () => {
    const scene = await makeScene(server, 'complete', CONNECTING);
    const { owner, other, campaignId, character: vex } = scene;
    const refusal = async (to, more) => {
      const input = { ...(await offerInput(vex, to)), ...more };
      return refusalOf(server, () => owner.api.connection.offer(input));
    };
    expect(await refusal(await (await partnerIn(scene)).send('abandon'))).toMatch(/no longer at the table/);
    expect(await refusal(await makeCharacter(scene, owner))).toMatch(/another player’s/);
    const kira = await partnerIn(scene);
    expect(await refusal(kira, { eventId: '999' })).toMatch(/not part of this life/);
    expect(await refusal(kira, { line: 'x'.repeat(281) })).toBe('A line is at most 280 characters.');
    const events = await eventsOf(vex);
    for (const event of events.slice(1, 4)) await offer(vex, kira, event);
    expect(await refusal(kira)).toMatch(/at most 3 events/);
    await other.api.member.leave({ campaignId });
    expect(await refusal(kira)).toMatch(/no longer at the table/);
    expect(await statesOf(vex)).toEqual(['gone', 'gone', 'gone']);
  });

  it('goes with a choice that is undone, even if it was made while the undo was on its way', async () => {
    const scene = await makeScene(server, 'child', CONNECTING);
    const [vex, kira] = [scene.character, await partnerIn(scene)];
    const event = (await eventsOf(vex)).at(-1);
    beforeCommitting(server, () => connect(vex, kira, event));
    await vex.send('undo', { target: Number(event.id) });
    expect([await statesOf(vex), await statesOf(kira)]).toEqual([undefined, ['rewritten']]);
  });

  it('goes with a roll that is mulliganed', async () => {
    const scene = await makeScene(server, 'rolled', { policy: { openTable: true, mulligans: 1 } });
    const [vex, kira] = [scene.character, await partnerIn(scene)];
    while (!(await rolledEvent(vex))) await vex.next();
    const event = await rolledEvent(vex);
    await offer(vex, kira, event);
    await vex.send('mulligan', { target: Number(event.id) });
    expect(await server.db.connection.count()).toBe(0);
  });
});

describe('a connection with benefits', () => {
  const verdict =
    (name) =>
    ({ gm, characterId, target }) =>
      gm.api.review[name]({ characterId, target, reason: 'Cocked' });

  it.each([
    ['its roll is rejected', 'complete', verdict('rejectRoll'), 'rewritten'],
    [
      'its roll is rejected, though the partner is submitted',
      'submitted',
      verdict('rejectRoll'),
      'rewritten',
    ],
    ['its life is sent back, though the partner is approved', 'approved', verdict('rewind'), 'rewritten'],
    ['its maker is abandoned', 'approved', ({ vex }) => vex.send('abandon'), 'gone'],
    [
      'its maker leaves',
      'approved',
      ({ owner, campaignId }) => owner.api.member.leave({ campaignId }),
      'gone',
    ],
    [
      'its maker is removed',
      'complete',
      async (scene) => scene.gm.api.member.remove(await memberInput(scene, scene.owner)),
      'gone',
    ],
    [
      'its maker ends it',
      'approved',
      ({ owner, vex, id }) => owner.api.connection.end(sideOf(vex, id)),
      'ended',
    ],
  ])('leaves both sides as they were when %s', async (_, stage, happen, why) => {
    const scene = await bound(stage);
    const { gm, campaignId, vex, kira, before } = scene;
    const { status } = kira.view;
    expect((await fileOf(kira)).values).not.toEqual(before);
    await happen(scene);

    expect(await statesOf(kira)).toEqual([why]);
    expect([kira.view.status, (await fileOf(kira)).values]).toEqual([status, before]);
    for (const { characterId } of [vex, kira]) {
      const { result, character } = check(await gm.api.character.file({ characterId }));
      expect([result, character.standing.benefits]).toEqual(['verified', []]);
    }
    expect(JSON.stringify(await server.contents())).not.toContain(LINE);
    expect((await gm.api.connection.web({ campaignId })).connections).toEqual([]);
  });

  it('is recorded in each ledger by ids alone, and a third benefit is refused', async () => {
    const { owner, vex, kira, id } = await bound();
    expect(kira.ofKind('benefit')).toMatchObject([{ connection: id, with: vex.characterId }]);
    expect(JSON.stringify(kira.view.ledger)).not.toMatch(/the rain|Vex/);
    const [first, second] = await eventsOf(kira);
    await takeBenefit(vex, await connect(kira, vex, first));
    const third = { ...sideOf(vex, await connect(kira, vex, second)), id: 'skill.zero-g' };
    expect(await refusalOf(server, () => owner.api.connection.takeBenefit(third))).toBe(
      'Connections earn a character two benefits at most, and this one has both.',
    );
  });

  it('outlasts the rejection of an unrelated later roll, and a retirement; the GM is warned of one that ends it', async () => {
    const { gm, characterId, vex, kira, target } = await bound('approved');
    const stakes = (seq) => gm.api.review.stakes({ characterId, act: { kind: 'reject-roll', target: seq } });
    const latest = vex.verdictInput('roll');
    expect([(await stakes(target)).connections, (await stakes(latest.target)).connections]).toEqual([
      ['Kira'],
      [],
    ]);
    await gm.api.review.rejectRoll({ ...latest, reason: 'Cocked' });
    await kira.send('retire');
    expect([await shown(vex), await shown(kira)].flat()).not.toContain(false);
  });

  it('waits while an earlier step is played again, and ends if its event comes back as another', async () => {
    const { gm, characterId, vex, kira, target } = await bound();
    const earlier = vex.view.ledger[target - 1];
    const act = { kind: 'reject-roll', target: earlier.seq };
    expect(await gm.api.review.stakes({ characterId, act })).toMatchObject({
      connections: [],
      connectionsAtRisk: ['Kira'],
    });
    await gm.api.review.rejectRoll({ characterId, target: earlier.seq, reason: 'Cocked' });
    expect((await vex.reload()).view.connections.all).toMatchObject([{ state: 'accepted', waits: true }]);
    await vex.rollShowing((earlier.faces[0] % 6) + 1);
    expect([await statesOf(vex), await statesOf(kira)]).toEqual([undefined, ['rewritten']]);
    for (const side of [vex, kira]) expect(side.ofKind('remove-benefit')).toHaveLength(1);
  });

  it('makes a GM look again before approving, and cannot be chosen again once submitted', async () => {
    const { gm, other, kira } = await bound('submitted');
    const seen = kira.verdictInput('submit');
    expect(await stalenessOf(server, () => gm.api.review.approve({ ...seen, seen: seen.target }))).toMatch(
      /connection/,
    );
    expect(
      await refusalOf(server, () => other.api.connection.giveBackBenefit(kira.verdictInput('benefit'))),
    ).toMatch(/before/);
  });

  it('earns nothing if it ends while the benefit is on its way', async () => {
    const scene = await makeScene(server, 'complete', CONNECTING);
    const [vex, kira] = [scene.character, await partnerIn(scene)];
    const id = await connect(vex, kira);
    const input = await benefitInput(vex, id);
    beforeCommitting(server, () => scene.other.api.connection.end(sideOf(kira, id)));
    expect((await errorOf(scene.owner.api.connection.takeBenefit(input))).message).toMatch(/has ended/);
    expect((await vex.reload()).ofKind('benefit')).toEqual([]);
  });

  it('leaves no benefit behind when taking it races its end', async () => {
    const scene = await makeScene(server, 'complete', CONNECTING);
    const [vex, kira] = [scene.character, await partnerIn(scene)];
    for (let round = 0; round < 5; round++) {
      const id = await connect(vex, kira);
      const input = await benefitInput(vex, id);
      const [, ended] = await Promise.allSettled([
        scene.owner.api.connection.takeBenefit(input),
        scene.other.api.connection.end(sideOf(kira, id)),
      ]);
      expect([ended.status, check(await fileOf(vex)).character.standing.benefits]).toEqual(['fulfilled', []]);
    }
  });
});

it.each(['universe', 'novarion', 'micronauts'])(
  'in %s, a connection and its benefit come and go',
  async (system) => {
    const scene = await makeScene(server, 'begun', { ...CONNECTING, system });
    const [vex, kira] = [await scene.character.playTo(), await (await partnerIn(scene)).playTo()];
    const before = (await fileOf(kira)).values;
    const id = await connect(vex, kira);
    await takeBenefit(kira, id);
    expect([await shown(vex), await shown(kira)].flat()).not.toContain(false);
    expect((await fileOf(kira)).values).not.toEqual(before);
    await scene.owner.api.connection.end(sideOf(vex, id));
    const file = await fileOf(kira);
    expect([file.values, check(file).result]).toEqual([before, 'verified']);
  },
);

it('a table that closes hides open offers, and shows a third player no connection', async () => {
  const scene = await makeScene(server, 'child', CONNECTING);
  const { gm, owner, campaignId, token, character: vex } = scene;
  const [kira, third] = [await partnerIn(scene), await makeUser(server, 'Thea')];
  await third.api.invite.accept({ token });
  const tam = await makeCharacter(scene, third);
  await connect(vex, kira);
  await offer(vex, tam);
  const seenBy = async ({ api }) =>
    (await api.connection.web({ campaignId })).connections.map(({ line }) => line);
  expect([await seenBy(third), await statesOf(tam)]).toEqual([[LINE], ['offered']]);

  await gm.api.campaign.update({ campaignId, policy: { openTable: false } });
  expect(await third.api.connection.web({ campaignId })).toEqual({
    characters: [],
    connections: [],
    more: 0,
  });
  expect(await statesOf(tam)).toBeUndefined();
  expect([await seenBy(owner), await seenBy(gm)]).toEqual([[LINE], [LINE]]);
});

describe('a player’s own words', () => {
  it('are not overwritten from a device that had not seen them', async () => {
    const { owner, character, characterId } = await makeScene(server, 'child');
    const [first, second] = (await eventsOf(character)).map(({ lineId }) => lineId);
    const write = (id, line) =>
      owner.api.character.write({ characterId, texts: { [id]: line }, seen: { [id]: '' } });
    await write(first, 'Phone');
    expect(await stalenessOf(server, () => write(first, 'Laptop'))).toMatch(/changed elsewhere/);
    expect((await write(second, 'Laptop')).character.texts).toEqual({ [first]: 'Phone', [second]: 'Laptop' });
  });

  it('are in the account’s data, and are erased with it', async () => {
    const scene = await makeScene(server, 'child', CONNECTING);
    const { owner, character: vex } = scene;
    const kira = await partnerIn(scene);
    const [first, second] = await eventsOf(vex);
    await vex.send('write', { texts: { [first.lineId]: 'Born yelling.', acquaintances: 'Old Marrow' } });
    await connect(vex, kira, first);
    await owner.api.connection.offer({ ...(await offerInput(vex, kira, second)), line: 'Still waiting.' });
    const words = /Born yelling|Old Marrow|We met in the rain|Still waiting/g;
    let data = '';
    for await (const piece of accountExport(server.db, owner.id)) data += piece;
    expect(new Set(data.match(words)).size).toBe(4);

    await server.db.user.update({ where: { id: owner.id }, data: { login: null } });
    await owner.api.account.delete({ confirmation: 'Owen' });
    expect(JSON.stringify(await server.contents()).match(words)).toBeNull();
  });
});
