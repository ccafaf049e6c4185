import { expect, it } from 'vitest';
import { check } from '@/tests/engine/support/forge';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();

it('keeps a campaign, its verdicts and its texts, and the file still verifies', async () => {
  const scene = await makeScene(server, 'complete', {
    briefing: 'Hello',
    houseRules: { events: 'required' },
  });
  const { campaignId, character, characterId, gm, owner } = scene;
  await character.send('write', { name: 'Vex', notes: 'Owes money.' });
  await gm.api.review.rejectRoll({ characterId, target: 4, reason: 'Cocked die' });
  await (await character.reload()).playTo();
  await character.send('submit');
  await gm.api.review.approve(character.verdictInput('submit'));
  await makeCharacter(scene, scene.other, 'rolled');

  const read = () =>
    Promise.all([
      owner.api.character.get({ characterId }),
      gm.api.character.file({ characterId }),
      gm.api.character.list({ campaignId }),
      gm.api.invite.get({ campaignId }),
      owner.api.campaign.get({ campaignId }),
      owner.api.campaign.party({ campaignId }),
      owner.api.campaign.list(),
    ]);
  const before = await read();
  await server.restart();
  const after = await read();

  expect(after).toEqual(before);
  const [view, file] = after;
  expect(view).toMatchObject({ status: 'approved', name: 'Vex', notes: 'Owes money.' });
  expect(view.log[4]).toMatchObject({ fate: 'rejected', reason: 'Cocked die' });
  expect(check(file).result).toBe('verified');
  expect(JSON.stringify(file.ledger)).not.toMatch(/Vex|Owes money|Cocked|Owen|Gail/);
  for (const { id } of [owner, gm]) expect(JSON.stringify(file)).not.toContain(id);
});

it('resumes a draft at the same prompt, and honours the commitment made before', async () => {
  const { character, characterId, gm } = await makeScene(server, 'rolled');
  const { turn } = character.view;
  const pending = character.rollInput();
  await server.restart();

  expect((await character.reload()).view.turn).toEqual(turn);
  await character.send('roll', pending);
  await character.playTo();
  expect(check(await gm.api.character.file({ characterId })).result).toBe('verified');
});

it('keeps the auth secret that it made, which the host may override for a while', async () => {
  const made = server.runtime.authSecret;
  expect(made).toMatch(/^[0-9a-f]{64}$/);
  await server.restart({ NEXTAUTH_SECRET: 'the host’s own' });
  expect(server.runtime.authSecret).toBe('the host’s own');
  await server.restart();
  expect(server.runtime.authSecret).toBe(made);
});
