import { afterEach, expect, it, vi } from 'vitest';
import { hardnova } from '@/lib/systems/hardnova';
import { change, tracksOf } from '../support/condition';
import { makeMove } from '../support/moves';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

afterEach(() => void vi.restoreAllMocks());

/** Empties the caches, and tells how many lives a call then replays, in a transaction and outside one. */
async function replaysBy(call) {
  await server.restart();
  const counts = { inside: 0, outside: 0, transactions: 0 };
  let where = 'outside';
  const [{ procedure }, { db }] = [hardnova, server];
  vi.spyOn(hardnova, 'procedure').mockImplementation((life) => (counts[where]++, procedure(life)));
  const begin = db.$transaction.bind(db);
  db.$transaction = (work, options) => {
    counts.transactions++;
    where = 'inside';
    return begin(work, options).finally(() => (where = 'outside'));
  };
  await call();
  vi.restoreAllMocks();
  return counts;
}

async function partyOfThree() {
  const scene = await makeScene(server, 'approved');
  for (const player of [scene.other, scene.gm]) await makeCharacter(scene, player, 'approved');
  return scene;
}

it('replays a character outside the transaction of a change, an undo and a new name', async () => {
  const scene = await makeScene(server, 'approved');
  const { owner, campaignId, characterId } = scene;
  const once = { inside: 0, outside: 1 };
  let line;
  const hurt = async () => (line = await change(owner, scene, 'raise', { track: 'health/injury' }));
  expect(await replaysBy(hurt)).toMatchObject(once);
  expect((await tracksOf(owner, scene)).Injury).toBe(1);
  expect(await replaysBy(() => owner.api.condition.undo({ campaignId, playId: line.id }))).toMatchObject(
    once,
  );
  expect((await tracksOf(owner, scene)).Injury).toBe(0);
  expect(await replaysBy(() => owner.api.character.write({ characterId, name: 'Vex' }))).toMatchObject(once);
});

it('replays a whole party outside the transaction, which it begins again only once', async () => {
  const { gm, owner, campaignId, characterId: actorId } = await partyOfThree();
  const count = () => change(gm, { campaignId }, 'add-counter', {}, 'Doom');
  expect(await replaysBy(count)).toEqual({ inside: 0, outside: 3, transactions: 2 });
  const roll = () => makeMove(owner, campaignId, 'plain', { notation: 'd6' }, { actorId });
  expect(await replaysBy(roll)).toMatchObject({ inside: 0, outside: 3 });
  expect((await owner.api.play.feed({ campaignId })).items).toHaveLength(1);
});
