import { describe, expect, it, vi } from 'vitest';
import { errorOf } from './support/checks';
import { aroundCommitting } from './support/interleave';
import { makeUser } from './support/people';
import { makeScene } from './support/play';
import { memberInput, seatOf } from './support/seats';
import { testServer } from './support/server';

const server = testServer();

const someoneWaits = () =>
  vi.waitUntil(
    async () => {
      const waiting = await server.db.$queryRaw`
        SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      return waiting.length > 0;
    },
    { timeout: 20_000 },
  );

/** Starts the second call once the first has done all but commit, and lets that commit once the second waits for it. */
async function overlap(first, second) {
  let later;
  aroundCommitting(server, (begin) =>
    begin((work) => async (tx) => {
      const result = await work(tx);
      later = second();
      later.catch(() => undefined);
      await someoneWaits();
      return result;
    }),
  );
  await first();
  return later;
}

async function stage() {
  const scene = await makeScene(server, 'child', { policy: { typedDice: true } });
  const { gm, owner, other, campaignId, characterId } = scene;
  const [seat, to] = [await memberInput(scene, owner), await seatOf(other, campaignId)];
  const rolls = [{ step: 'early-education/count', faces: [3] }];
  return {
    ...scene,
    command: () => owner.api.character.typeRolls({ characterId, rolls }),
    text: () => owner.api.character.write({ characterId, name: 'Vex' }),
    share: () => owner.api.share.create({ characterId }),
    removal: () => gm.api.member.remove(seat),
    handOver: () => gm.api.review.handOver({ characterId, to }),
    archiving: () => gm.api.campaign.archive({ campaignId, archived: true }),
    policy: () => gm.api.campaign.update({ campaignId, policy: { typedDice: false } }),
  };
}

const REFUSALS = {
  removal: 'NOT_FOUND',
  handOver: 'FORBIDDEN',
  archiving: 'BAD_REQUEST',
  policy: 'BAD_REQUEST',
};

describe.each([
  ...Object.keys(REFUSALS).map((change) => ['command', change]),
  ...['removal', 'handOver', 'archiving'].map((change) => ['text', change]),
])('a %s and a %s whose transactions overlap', (write, change) => {
  it('refuses the write, if the change began first', async () => {
    const scene = await stage();
    expect((await errorOf(overlap(scene[change], scene[write]))).code).toBe(REFUSALS[change]);
  });

  it('stores both in turn, if the write began first', async () => {
    const scene = await stage();
    await overlap(scene[write], scene[change]);
    const { name, ledger } = await scene.gm.api.character.get({ characterId: scene.characterId });
    expect(write === 'text' ? name : ledger[4].kind).toBe(write === 'text' ? 'Vex' : 'typed-roll');
  });
});

it.each(['removal', 'handOver'])('a %s revokes a link that was being shared as it began', async (change) => {
  const scene = await stage();
  await overlap(scene.share, scene[change]);
  expect(await server.db.share.count({ where: { characterId: scene.characterId } })).toBe(0);
});

it.each([
  ['revoked', ({ gm, campaignId, token }) => gm.api.invite.revoke({ campaignId, token }), /not valid/],
  ['archived', ({ archiving }) => archiving(), /archived/],
])('seats nobody by a link that was being %s as they opened it', async (_, change, sentence) => {
  const [scene, guest] = [await stage(), await makeUser(server, 'Guest')];
  const joining = overlap(
    () => change(scene),
    () => guest.api.invite.accept({ token: scene.token }),
  );
  expect((await errorOf(joining)).message).toMatch(sentence);
});
