import { createTRPCUntypedClient, TRPCClientError } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import { expect, it } from 'vitest';
import { resendLink } from '@/app/_features/client/resend-link';
import { errorOf } from './support/checks';
import { callPath } from './support/interleave';
import { makeScene } from './support/play';
import { ROLE_TABLE } from './support/role-table';
import { testServer } from './support/server';

const server = testServer();

/** A page's client whose first call is cut off: before the server has it, or else once it is stored. */
async function cutOff(person, characterId, { reaches = true, meanwhile = () => undefined } = {}) {
  const held = characterId && (await person.api.character.get({ characterId }));
  const page = { sent: 0 };
  async function send({ path, input }) {
    if (++page.sent > 1) return callPath(person, path, input);
    if (reaches) await callPath(person, path, input);
    await meanwhile();
    page.stored = await server.contents();
    throw new TRPCClientError('WebSocket closed');
  }
  const refusal = ({ message }) =>
    TRPCClientError.from({ error: { message, code: 0, data: { httpStatus: 400 } } });
  const wire = ({ op }) =>
    observable((observer) => {
      send(op).then(
        (data) => (observer.next({ result: { data } }), observer.complete()),
        (error) => observer.error(error instanceof TRPCClientError ? error : refusal(error)),
      );
    });
  const client = createTRPCUntypedClient({ links: [resendLink(() => held, [0]), () => wire] });
  return Object.assign(page, { mutate: (path, input) => client.mutation(path, input) });
}

const ORDERED = [
  'review.award',
  'review.awardParty',
  'carry.fromCampaign',
  'carry.fromFile',
  'campaign.create',
  'invite.create',
  'extras.add',
  'comment.post',
  'npc.make',
  'condition.change',
];
const OTHERS = [
  'campaign.update',
  'condition.undo',
  ...['accept', 'decline', 'dismiss', 'end', 'takeBenefit', 'giveBackBenefit'].map(
    (act) => `connection.${act}`,
  ),
  'crew.react',
  'hold.excuse',
  'hold.release',
  'play.open',
  'play.make',
  'sheet.setPortrait',
];
const isResent = (path) => /^(character|review)\./.test(path) || [...ORDERED, ...OTHERS].includes(path);

const mutations = Object.entries(ROLE_TABLE).filter(
  ([path]) => server.router._def.procedures[path]._def.type === 'mutation',
);

it.each(mutations.filter(([path]) => isResent(path)))(
  '%s is sent again when its reply is lost, and changes nothing more',
  async (path, { allowed, stage, details, input }) => {
    const role = allowed.at(-1);
    const scene = await makeScene(server, stage, details);
    const given = { ...(await input(scene, role)), ...(ORDERED.includes(path) && { order: 'once' }) };
    const page = await cutOff(scene[role], given.characterId);
    const reply = await page.mutate(path, given);
    // A roll in play comes back with its result, and the word that it stands.
    if (path === 'play.make') expect(reply.play).toBeDefined();
    else expect(reply?.stale).toBeUndefined();
    expect(page.sent).toBe(2);
    // The first try may be held up on its way, and arrive after the second.
    await callPath(scene[role], path, given);
    expect(await server.contents()).toEqual(page.stored);
    await server.db.campaign.deleteMany();
    await server.db.user.deleteMany();
  },
);

it('sends no other mutation again, nor one that makes something without an order', async () => {
  const others = mutations.map(([path]) => path).filter((path) => !isResent(path) || ORDERED.includes(path));
  expect(others).toContain('webhook.test');
  for (const path of others) {
    const page = await cutOff(undefined, undefined, { reaches: false });
    expect((await errorOf(page.mutate(path, {}))).message, path).toBe('WebSocket closed');
  }
});

it('carries out a command that never arrived', async () => {
  const { owner, characterId } = await makeScene(server, 'complete');
  const page = await cutOff(owner, characterId, { reaches: false });
  expect(await page.mutate('character.submit', { characterId })).toEqual({
    character: expect.objectContaining({ status: 'submitted' }),
  });
});

it('does not take another device’s roll for the one that never arrived', async () => {
  const { owner, characterId } = await makeScene(server, ROLE_TABLE['character.roll'].stage);
  const { turn, commitment } = await owner.api.character.get({ characterId });
  const roll = (byte) => ({ characterId, step: turn.step, commitment, nonce: byte.repeat(16) });
  const meanwhile = () => owner.api.character.roll(roll('aa'));
  const page = await cutOff(owner, characterId, { reaches: false, meanwhile });
  expect((await page.mutate('character.roll', roll('bb'))).stale).toContain('already been made');
});

it('does not submit again a character that the GM has returned meanwhile', async () => {
  const { gm, owner, characterId } = await makeScene(server, 'complete');
  async function meanwhile() {
    const { submission: target } = await gm.api.character.get({ characterId });
    await gm.api.review.return({ characterId, target, reason: 'Too tall' });
  }
  const page = await cutOff(owner, characterId, { meanwhile });
  expect((await page.mutate('character.submit', { characterId })).stale).toContain('has changed since');
  expect(await server.contents()).toEqual(page.stored);
});

it('says so when an offer that it is turning down has been accepted on another device', async () => {
  const { stage, details, input } = ROLE_TABLE['connection.accept'];
  const scene = await makeScene(server, stage, details);
  const given = await input(scene, 'owner');
  const meanwhile = () => scene.owner.api.connection.accept(given);
  const page = await cutOff(scene.owner, given.characterId, { reaches: false, meanwhile });
  expect((await page.mutate('connection.decline', given)).stale).toContain('has been accepted');
});
