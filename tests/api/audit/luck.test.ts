import { expect, it } from 'vitest';
import { makeMove } from '../support/moves';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

const talliesOf = ({ dice }) => dice.map(({ tally }) => tally);

it('counts rejected rolls and abandoned attempts, but no typed dice or rulings', async () => {
  const { gm, campaignId, character, characterId } = await makeScene(server, 'rolled', {
    policy: { typedDice: true },
  });
  const step = 'early-education/count';
  await gm.api.review.rejectRoll({ characterId, target: 4, reason: 'Cocked' });
  await character.send('typeRolls', { rolls: [{ step, faces: [2] }] });
  await gm.api.review.setRoll({ characterId, step, faces: [1], target: 6, reason: 'Because' });
  await gm.api.review.rejectRoll({ characterId, target: 7, reason: 'On second thoughts' });
  await (await (await character.reload()).rollShowing(6)).send('abandon');

  const report = await gm.api.audit.luck({ campaignId });
  expect(talliesOf(report)).toEqual([[0, 0, 0, 1, 0, 1]]);
  // Two dice make 10 or more in 6 ways of 36.
  const run = { dice: 2, average: 5, expected: 3.5, chance: expect.closeTo(6 / 36) };
  expect(report).toMatchObject({ players: [{ id: character.view.ownerId, sides: 6, run }], loaded: [] });
});

it('keeps each player’s dice and each size apart, and from a player the rolls that they may not see', async () => {
  const scene = await makeScene(server, 'rolled');
  const { gm, owner, other, campaignId } = scene;
  const player = (await makeCharacter(scene, other, 'rolled')).view.ownerId;
  const { entries } = await makeMove(other, campaignId, 'plain', { notation: '3d2' });
  const coins = [1, 2].map((side) => entries.at(-1).faces.filter((face) => face === side).length);
  expect(talliesOf(await gm.api.audit.luck({ campaignId }))).toEqual([coins, [0, 0, 0, 2, 0, 0]]);
  expect(talliesOf(await gm.api.audit.luck({ campaignId, player }))).toEqual([coins, [0, 0, 0, 1, 0, 0]]);
  expect(talliesOf(await owner.api.audit.luck({ campaignId }))).toEqual([coins, [0, 0, 0, 1, 0, 0]]);
  expect(talliesOf(await owner.api.audit.luck({ campaignId, player }))).toEqual([coins]);
});

it('flags a host who steers their own rolls, though every one of them verifies', async () => {
  const scene = await makeScene(server, 'child');
  const { gm, other, campaignId, character } = scene;
  await makeCharacter(scene, other, 'rolled');
  for (let count = 0; count < 16; count++) {
    await character.rollShowing(6);
    await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Again' });
    await character.reload();
  }
  expect((await gm.api.audit.luck({ campaignId })).loaded).toEqual([
    { player: undefined, sides: 6 },
    { player: character.view.ownerId, sides: 6 },
  ]);
});
