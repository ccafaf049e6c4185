import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { accountExport } from '@/server/features/account/export';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { PASSWORD, withPassword } from '../support/passwords';
import { makeUser } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { heardBy, memberInput, promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const say = ({ api }, { characterId }, text, more) => api.comment.post({ characterId, text, ...more });

/** The oldest first. */
const readBy = async ({ api }, { characterId }) =>
  (await api.comment.list({ characterId })).items.map(({ text }) => text).reverse();

const unreadBy = async ({ api }) => (await api.comment.unread()).map(({ comments }) => comments);

const handTo = async ({ gm, campaignId, characterId }, person) =>
  gm.api.review.handOver({ characterId, to: await seatOf(person, campaignId) });

const exportedBy = async ({ id }) =>
  JSON.parse(await text(accountExport(server.db, id))).comments.map(({ text }) => text);

const store = async (scene, person, length) => {
  const [authorId, { characterId }] = [await seatOf(person, scene.campaignId), scene];
  const data = Array.from({ length }, (_, n) => ({
    characterId,
    authorId,
    playerId: authorId,
    text: `${n}`,
  }));
  await server.db.comment.createMany({ data });
};

describe('a thread', () => {
  it('is unread for each reader but its author, until they have seen it', async () => {
    const scene = await makeScene(server);
    const { gm, owner, other, characterId } = scene;
    await promote(scene, other);
    const first = await say(owner, scene, 'May I be a spy?');
    await say(owner, scene, 'A small one.');
    expect([await unreadBy(owner), await unreadBy(gm), await unreadBy(other)]).toEqual([[], [2], [2]]);
    expect(await gm.api.inbox.counts()).toMatchObject({ threads: 1, total: 1 });

    await gm.api.comment.markRead({ characterId, upTo: first.id });
    expect((await gm.api.comment.list({ characterId })).items).toMatchObject([
      { text: 'A small one.', unread: true },
      { text: 'May I be a spy?', unread: false },
    ]);
    expect([await unreadBy(gm), await unreadBy(other)]).toEqual([[1], [2]]);
  });

  it('is news to its player and the GM, and leaves no trace for another player or on the sheet', async () => {
    const scene = await makeScene(server, 'approved', { policy: { openSheets: true } });
    const { gm, owner, other, characterId } = scene;
    const view = await other.api.character.get({ characterId });
    const heard = (person) => heardBy(person, () => say(gm, scene, 'You are the traitor.'));
    expect([await heard(owner), await heard(gm), await heard(other)]).toEqual([
      [{ scope: 'inbox' }],
      [{ scope: 'inbox' }],
      [],
    ]);
    expect(await other.api.character.get({ characterId })).toEqual(view);
    expect(await unreadBy(other)).toEqual([]);
    // Sheets, files and share links are all made from the character's texts.
    const holding = (await server.contents()).filter((row) => row.includes('traitor'));
    expect(holding.map((row) => row.split('[')[0])).toEqual(['Comment', 'Comment', 'Comment']);
  });

  it('takes a comment once, though it is sent five times at once', async () => {
    const scene = await makeScene(server);
    const send = () => say(scene.owner, scene, 'Once', { order: 'same' });
    const replies = await Promise.all(Array.from({ length: 5 }, send));
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    await say(scene.gm, scene, 'Mine', { order: 'same' });
    expect(await readBy(scene.gm, scene)).toEqual(['Once', 'Mine']);
  });

  it('comes fifty at a time, with none left out', async () => {
    const scene = await makeScene(server);
    const { owner, characterId } = scene;
    await store(scene, owner, 52);
    const { items, nextCursor: cursor } = await owner.api.comment.list({ characterId });
    expect([items[0].text, items.at(-1).text]).toEqual(['51', '2']);
    expect(await owner.api.comment.list({ characterId, cursor })).toEqual({
      items: ['1', '0'].map((text) => expect.objectContaining({ text })),
    });
  });

  it('can be read in an archived campaign, where it waits for nobody', async () => {
    const scene = await makeScene(server);
    await say(scene.gm, scene, 'Farewell');
    await scene.gm.api.campaign.archive({ campaignId: scene.campaignId, archived: true });
    expect([await readBy(scene.owner, scene), await unreadBy(scene.owner)]).toEqual([['Farewell'], []]);
  });
});

describe('bad input', () => {
  it.each([
    [' \n', 'A comment cannot be empty.'],
    ['a'.repeat(2_001), 'A comment is at most 2,000 characters.'],
    ['a\0', 'A comment holds a character that cannot be stored.'],
  ])('is refused: %#', async (words, sentence) => {
    const scene = await makeScene(server);
    expect(await refusalOf(server, () => say(scene.owner, scene, words))).toContain(sentence);
  });

  it('includes a flood, which stops nobody else', async () => {
    const scene = await makeScene(server);
    for (let sent = 0; sent < 20; sent++) await say(scene.owner, scene, 'Hello?');
    const { message } = await changingNothing(server, () => errorOf(say(scene.owner, scene, 'Hello?')));
    expect(message).toMatch(/^Too many comments: the limit is 20 in 1 minute\. Try again in/);
    await say(scene.gm, scene, 'Patience.');
  });

  it('includes one person’s 1,001st comment on a character', async () => {
    const scene = await makeScene(server);
    await store(scene, scene.owner, 999);
    await say(scene.owner, scene, 'The last');
    expect(await refusalOf(server, () => say(scene.owner, scene, 'More'))).toMatch(/at most 1,000 comments/);
    await say(scene.gm, scene, 'Enough.');
  });
});

describe('when people change', () => {
  it('a hand-over shows the new player nothing earlier, and the old one nothing later', async () => {
    const scene = await makeScene(server);
    const { gm, owner, other, campaignId } = scene;
    await say(gm, scene, 'To Owen');
    await handTo(scene, other);
    const late = { playerId: await seatOf(owner, campaignId) };
    expect(await refusalOf(server, () => say(gm, scene, 'Also to Owen', late))).toMatch(/handed to someone/);
    await say(gm, scene, 'To Otto');
    expect(await readBy(other, scene)).toEqual(['To Otto']);
    expect([await unreadBy(owner), await unreadBy(other)]).toEqual([[], [1]]);
    expect(await readBy(gm, scene)).toEqual(['To Owen', 'To Otto']);

    await handTo(scene, owner);
    expect(await readBy(owner, scene)).toEqual(['To Owen']);
    expect([await unreadBy(owner), await unreadBy(other)]).toEqual([[1], []]);
  });

  it('a GM who steps down is no longer told of others’ comments, even on being given the character', async () => {
    const scene = await makeScene(server);
    const { gm, owner, other } = scene;
    await promote(scene, other);
    await say(owner, scene, 'For the GMs');
    await gm.api.member.setRole({ ...(await memberInput(scene, other)), role: 'player' });
    expect(await unreadBy(other)).toEqual([]);
    await handTo(scene, other);
    expect([await unreadBy(other), await readBy(other, scene)]).toEqual([[], []]);
  });

  it('comments follow a seat that is merged into another', async () => {
    const scene = await makeScene(server);
    const { gm, owner, token } = scene;
    const anew = await makeUser(server, 'Owen again');
    await anew.api.invite.accept({ token });
    const spare = await makeCharacter(scene, anew);
    await say(owner, scene, 'Old');
    await say(anew, spare, 'New');
    await say(gm, spare, 'Reply');
    await anew.api.invite.accept(await gm.api.invite.createForSeat(await memberInput(scene, owner)));
    expect([await readBy(anew, scene), await readBy(anew, spare)]).toEqual([['Old'], ['New', 'Reply']]);
    expect(await unreadBy(anew)).toEqual([1]);
    expect([(await exportedBy(anew)).sort(), await exportedBy(owner)]).toEqual([['New', 'Old'], []]);
  });

  it('an account’s own are exported after it has left, and erased with it', async () => {
    const scene = await makeScene(server);
    const { gm, owner, other, campaignId } = scene;
    await say(owner, scene, 'Owen’s own words');
    await say(gm, scene, 'Gail’s');
    await handTo(scene, other);
    await owner.api.member.leave({ campaignId });
    expect(await exportedBy(owner)).toEqual(['Owen’s own words']);

    await withPassword(owner);
    await owner.api.account.delete({ confirmation: PASSWORD });
    expect([await readBy(gm, scene), await unreadBy(gm)]).toEqual([['Gail’s'], []]);
    expect((await server.contents()).join()).not.toContain('own words');
  });
});
