import { expect, it } from 'vitest';
import { setPassword } from '@/server/features/account/accounts';
import { errorOf } from './support/checks';
import { makeUser } from './support/people';
import { makeScene, Playing } from './support/play';
import { testServer } from './support/server';

const server = testServer();

const CATCH_UP = { scope: 'everything' };
const END = { scope: 'the end of the test' };

async function connect({ user }, signal) {
  const stream = (await server.caller(user, { signal }).live.changes())[Symbol.asyncIterator]();
  expect((await stream.next()).value).toEqual(CATCH_UP);
  return stream;
}

/** Reads up to a marker, so that hearing nothing needs no wait. */
async function drain({ id }, stream) {
  server.runtime.live.emit(id, END);
  const changes = [];
  for (let change; (change = (await stream.next()).value) !== END;) changes.push(change);
  await stream.return();
  return changes;
}

/** What each of the scene's people hears while something happens. */
async function heardDuring(scene, happen) {
  const roles = ['gm', 'owner', 'other', 'outsider'];
  const streams = await Promise.all(roles.map((role) => connect(scene[role])));
  await happen(scene);
  const heard = roles.map(async (role, index) => [role, await drain(scene[role], streams[index])]);
  return Object.fromEntries(await Promise.all(heard));
}

it.each([
  ['a roll', 'child', ({ character }) => character.roll()],
  ['an answer', 'begun', ({ character }) => character.answer()],
  ['a name', 'begun', ({ character }) => character.send('write', { name: 'Vex' })],
  [
    'a rejection',
    'rolled',
    ({ character, gm }) => gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Cocked' }),
  ],
])('tells the player and the GM of %s, and nobody else', async (_, stage, happen) => {
  const scene = await makeScene(server, stage);
  const news = [{ scope: 'character', campaignId: scene.campaignId, characterId: scene.characterId }];
  expect(await heardDuring(scene, happen)).toMatchObject({ gm: news, owner: news, other: [], outsider: [] });
});

it('tells a new character’s player and the GM of it', async () => {
  const scene = await makeScene(server);
  const heard = await heardDuring(scene, ({ other, campaignId }) => Playing.start(other, campaignId));
  const news = [{ scope: 'character', campaignId: scene.campaignId }];
  expect(heard).toMatchObject({ gm: news, other: [...news, CATCH_UP], owner: [], outsider: [] });
});

it.each([
  ['a new briefing', ({ gm, campaignId }) => gm.api.campaign.update({ campaignId, briefing: 'Hello' })],
  ['a new member', async ({ token }) => (await makeUser(server)).api.invite.accept({ token })],
])('tells every member of %s, and no outsider', async (_, happen) => {
  const scene = await makeScene(server);
  const news = [{ scope: 'campaign', campaignId: scene.campaignId }];
  expect(await heardDuring(scene, happen)).toMatchObject({
    gm: news,
    owner: news,
    other: news,
    outsider: [],
  });
});

it('tells of a campaign on a stream that was opened before joining it', async () => {
  const scene = await makeScene(server);
  const { outsider } = await heardDuring(scene, ({ token }) => scene.outsider.api.invite.accept({ token }));
  expect(outsider).toMatchObject([{ scope: 'campaign', campaignId: scene.campaignId }]);
});

it('tells nobody of a command that was refused or came too late', async () => {
  const heard = await heardDuring(await makeScene(server, 'child'), async ({ owner, characterId }) => {
    await errorOf(owner.api.character.submit({ characterId }));
    await owner.api.character.answer({ characterId, step: 'species', value: 'human' });
  });
  expect(heard).toEqual({ gm: [], owner: [], other: [], outsider: [] });
});

it('tells of a roll only once it can be read', async () => {
  const { character, characterId, gm } = await makeScene(server, 'child');
  const stream = await connect(gm);
  const read = stream.next().then(() => gm.api.character.get({ characterId }));
  await character.roll();
  expect((await read).ledger.at(-1).kind).toBe('roll');
  await stream.return();
});

it('stops listening when a connection drops, and opens the next with a catch-up', async () => {
  const { character, gm } = await makeScene(server, 'child');
  const connection = new AbortController();
  const waiting = (await connect(gm, connection.signal)).next();
  expect(server.runtime.live.listenerCount(gm.id)).toBe(1);
  connection.abort();
  await Promise.allSettled([waiting]);
  expect(server.runtime.live.listenerCount(gm.id)).toBe(0);

  await character.roll();
  expect(await drain(gm, await connect(gm))).toEqual([]);
});

it('tells every member when the party gains a character, or one of it is renamed', async () => {
  const scene = await makeScene(server, 'submitted');
  const { gm, character, campaignId } = scene;
  const news = { other: [{ scope: 'campaign', campaignId }], outsider: [] };
  expect(
    await heardDuring(scene, () => gm.api.review.approve(character.verdictInput('submit'))),
  ).toMatchObject(news);
  expect(await heardDuring(scene, () => character.send('write', { name: 'Vex' }))).toMatchObject(news);
});

it('tells nothing more to a device once the host has reset its account’s password', async () => {
  const { owner, character } = await makeScene(server, 'begun');
  const context = { runtime: server.runtime, user: owner.user, address: 'test' };
  const session = { id: 'phone', userId: owner.id, epoch: 0 };
  const stream = (await server.router.createCaller({ ...context, session }).live.changes())[
    Symbol.asyncIterator
  ]();
  expect((await stream.next()).value).toEqual(CATCH_UP);
  await setPassword(server.db, owner.id, 'a password from the host');
  await character.send('write', { name: 'Vex' });
  expect((await errorOf(stream.next())).code).toBe('UNAUTHORIZED');
  expect(server.runtime.live.listenerCount(owner.id)).toBe(0);
});
