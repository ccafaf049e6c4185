import { expect, it } from 'vitest';
import { makeCampaign, makeUser } from '../api/support/people';
import { Playing } from '../api/support/play';
import { testServer } from '../api/support/server';

const server = testServer();

const users = (length) => Promise.all(Array.from({ length }, () => makeUser(server)));

it('lets fifty players join, start and answer at once, with no error', async () => {
  const { campaignId, token } = await makeCampaign(server);
  const players = await users(50);
  await Promise.all(players.map(({ api }) => api.invite.accept({ token })));
  const characters = await Promise.all(players.map((player) => Playing.start(player, campaignId)));
  await Promise.all(characters.map((character) => character.answer()));
  expect(await server.db.entry.count({ where: { ledger: { campaignId } } })).toBe(100);
});

it('gives the last seat of a campaign to one of ten who ask at once', async () => {
  const { campaignId, token } = await makeCampaign(server);
  await server.db.member.createMany({
    data: Array.from({ length: 496 }, () => ({ campaignId, role: 'player' })),
  });
  const outcomes = await Promise.allSettled((await users(10)).map(({ api }) => api.invite.accept({ token })));
  expect(outcomes.map(({ reason }) => reason?.code ?? 'seated').sort()).toEqual([
    ...Array(9).fill('BAD_REQUEST'),
    'seated',
  ]);
});
