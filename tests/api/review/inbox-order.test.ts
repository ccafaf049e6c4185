import { expect, it } from 'vitest';
import { makeCampaign } from '../support/people';
import { makeCharacter } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

it('puts submissions and requests before rolls, each by how long it has waited, and lists none twice', async () => {
  const scene = await makeCampaign(server);
  const rolled = await makeCharacter(scene, scene.owner, 'rolled');
  const asking = await (
    await makeCharacter(scene, scene.owner, 'rolled')
  ).send('request', { target: 4, reason: 'Please' });
  const submitted = await makeCharacter(scene, scene.other, 'submitted');
  await submitted.send('request', { target: 4, reason: 'Please' });
  await makeCharacter(scene, scene.other, 'child');
  for (const [second, { characterId: id }] of [rolled, asking, submitted].entries())
    await server.db.character.update({ where: { id }, data: { updatedAt: new Date(second * 1000) } });

  const { toReview, counts, more } = await scene.gm.api.inbox.get();
  expect(toReview.map(({ id }) => id)).toEqual(
    [asking, submitted, rolled].map(({ characterId }) => characterId),
  );
  expect({ ...counts, more }).toMatchObject({ submissions: 1, requests: 2, more: false });
});
