import { expect, it } from 'vitest';
import { broughtIn, elsewhere } from '../support/carry';
import { makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

it('lists the awards that came, and not one that was left behind', async () => {
  const scene = await makeScene(server, 'approved');
  const { gm, owner, character, characterId } = scene;
  const [{ id: award }] = await gm.api.review.awards({ characterId });
  const give = (amount) => gm.api.review.award({ characterId, award, amount, reason: 'A job' });
  await give(3);
  await (await (await character.reload()).playTo()).send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
  await give(4);
  const [kept, left] = (await character.reload()).ofKind('award');

  const table = await elsewhere(scene, owner);
  const copy = await broughtIn({ ...table, owner }, character);
  const { departures, leftGrowth } = await table.gm.api.carry.report({ characterId: copy.characterId });
  expect(departures.lines).toEqual([expect.stringMatching(`^Award: 3 .*entry ${kept.seq}`)]);
  expect(leftGrowth).toBe(true);
  expect([kept, left].map(({ seq }) => copy.view.log[seq].about.includes('left behind'))).toEqual([
    false,
    true,
  ]);
});
