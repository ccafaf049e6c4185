import { beforeAll, expect, it } from 'vitest';
import { changingNothing } from '../support/checks';
import { facts, registerCrew } from '../support/crew';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
registerCrew();

const begin = () => makeScene(server, 'begun', { system: 'crew' });

const preview = ({ owner, characterId }, step, value) =>
  changingNothing(server, () => owner.api.character.preview({ characterId, step, value }));

let saving;
beforeAll(async () => {
  saving = await begin();
  await saving.character.answer('helm');
});

it('says what a half-made answer leads to', async () => {
  expect(saving.character.view.turn.previews).toBe(true);
  expect(await preview(saving, 'savings', { coins: 2 })).toEqual(facts('Credits', 200));
});

it.each([[{ coins: 4 }], [{ gold: 1 }], ['coins']])(
  'says nothing of %j, which breaks a limit',
  async (value) => {
    expect(await preview(saving, 'savings', value)).toEqual([]);
  },
);

it('says nothing of a step that is not the current one', async () => {
  expect(await preview(saving, 'post', { coins: 2 })).toEqual([]);
});

it('says nothing where there is no preview: at a plain choice, at a roll, or at the end', async () => {
  const scene = await begin();
  expect(await preview(scene, 'post', 'helm')).toEqual([]);
  await scene.character.playTo('luck');
  expect(await preview(scene, 'luck', { coins: 2 })).toEqual([]);
  await scene.character.roll();
  expect(await preview(scene, 'savings', { coins: 2 })).toEqual([]);
});
