import { expect, it } from 'vitest';
import { LIMITS } from '@/lib/limits';
import { accountExport } from '@/server/features/account/export';
import { refusalOf } from '../support/checks';
import { change, tracksOf } from '../support/condition';
import { makeScene } from '../support/play';
import { codeOf, memberInput, promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const addCounter = (person, { campaignId }, name, choices = {}) =>
  change(person, { campaignId }, 'add-counter', choices, name);
const counterOf = async ({ owner, characterId }) =>
  (await owner.api.condition.get({ characterId })).tracks[2];
const dataOf = async ({ id }) => {
  let text = '';
  for await (const piece of accountExport(server.db, id)) text += piece;
  return text;
};

it('gives every character a counter that the GM names, within its limit', async () => {
  const scene = await makeScene(server, 'approved');
  const { gm, owner, campaignId } = scene;
  expect(await codeOf(addCounter(owner, scene, 'Mine'))).toBe('FORBIDDEN');
  expect(await refusalOf(server, () => addCounter(gm, scene, ' '))).toBe('Give it a name.');
  expect(await refusalOf(server, () => addCounter(gm, scene, 'Odd', { start: 4, max: 3 }))).toContain(
    'above its limit',
  );
  await addCounter(gm, scene, 'Luck $& <b>', { start: 2, max: 3 });
  const { id: track } = await counterOf(scene);
  expect((await change(owner, scene, 'raise', { track })).result).toBe('Luck $& <b> 2 → 3');
  expect(await refusalOf(server, () => change(owner, scene, 'raise', { track }))).toBe(
    'Luck $& <b> cannot go above 3.',
  );

  const removal = await change(gm, { campaignId }, 'remove-counter', { counter: track });
  expect(await tracksOf(owner, scene)).toEqual({ Fatigue: 0, Injury: 0 });
  await gm.api.condition.undo({ campaignId, playId: removal.id });
  expect(await counterOf(scene)).toMatchObject({ value: 3, max: 3 });
});

it('lists counters as they were added, up to the limit', async () => {
  const scene = await makeScene(server, 'approved');
  const names = Array.from({ length: LIMITS.counters }, (_, index) => `Counter ${index}`);
  for (const name of names) await addCounter(scene.gm, scene, name);
  expect(Object.keys(await tracksOf(scene.owner, scene)).slice(2)).toEqual(names);
  expect(await refusalOf(server, () => addCounter(scene.gm, scene, 'More'))).toContain('at most 12 counters');
});

it('keeps a name out of the chain, in its author’s data, and erases it with their account', async () => {
  const scene = await makeScene(server, 'approved');
  const { other, owner } = scene;
  await promote(scene, other);
  await addCounter(other, scene, 'Zorblat');
  await change(owner, scene, 'raise', { track: (await counterOf(scene)).id });
  expect(await dataOf(other)).toContain('Zorblat');
  await server.db.user.update({ where: { id: other.id }, data: { login: null } });
  await other.api.account.delete({ confirmation: other.name });
  expect(JSON.stringify(await server.snapshot())).not.toContain('Zorblat');
  expect(await counterOf(scene)).toMatchObject({ name: 'Unnamed', value: 1 });
});

it('lets a GM rename a counter, which keeps its count and its place, and undo that', async () => {
  const scene = await makeScene(server, 'approved');
  const { gm, owner, other, campaignId } = scene;
  await addCounter(gm, scene, 'Stres', { start: 1, max: 3 });
  await addCounter(gm, scene, 'Luck');
  const { id: counter } = await counterOf(scene);
  await change(owner, scene, 'raise', { track: counter });
  const rename = (person, name) => change(person, { campaignId }, 'rename-counter', { counter }, name);
  const undo = ({ id }) => gm.api.condition.undo({ campaignId, playId: id });
  expect(await codeOf(rename(owner, 'Mine'))).toBe('FORBIDDEN');
  expect(await refusalOf(server, () => rename(gm, ' '))).toBe('Give it a name.');
  expect((await rename(gm, 'Stress')).result).toBe('Stres → Stress');
  await undo(await rename(gm, 'Dread'));
  await undo(await change(gm, { campaignId }, 'remove-counter', { counter }));
  expect(await counterOf(scene)).toMatchObject({ id: counter, name: 'Stress', value: 2, max: 3 });

  await promote(scene, other);
  await Promise.all([rename(gm, 'Fear'), rename(other, 'Zorblat')]);
  const [last] = (await gm.api.condition.log({ campaignId })).items;
  expect(last.result).toMatch(/^(Fear → Zorblat|Zorblat → Fear)$/);
  expect((await counterOf(scene)).name).toBe(last.result.split(' ').at(-1));
});

it('takes a seat’s changes along when it is merged into another', async () => {
  const scene = await makeScene(server, 'approved');
  const { gm, owner, other, campaignId } = scene;
  const hurt = () => change(owner, scene, 'raise', { track: 'health/injury' });
  const before = await hurt();
  const { path } = await gm.api.invite.createForSeat(await memberInput(scene, other));
  await owner.api.invite.accept({ token: path.split('/').at(-1) });
  await hurt();
  const { line } = await owner.api.condition.undo({ campaignId, playId: before.id });
  expect(line.by).toBe(await seatOf(owner, campaignId));
  expect((await tracksOf(owner, scene)).Injury).toBe(1);
});
