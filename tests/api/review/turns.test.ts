import { describe, expect, it } from 'vitest';
import { connect, mockChannel, ORIGIN } from '../support/channel';
import { refusalOf } from '../support/checks';
import { offer, offerInput, partnerIn, sideOf } from '../support/connections';
import { makeCampaign } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

const IDS = { gm: '100000000000000011', owner: '100000000000000022', other: '100000000000000033' };

const totalOf = async ({ api }) => (await api.inbox.counts()).total;

/** Everyone has asked for mentions, and has a password account. */
async function mentioning(stage, mode = 'afterwards') {
  const scene = await makeScene(server, stage, { policy: { mode } });
  await connect(scene);
  for (const [role, discordId] of Object.entries(IDS))
    await scene[role].api.account.setMention({ discordId });
  return scene;
}

/** Who has been mentioned since this was last asked. */
async function mentioned() {
  await channel.messages();
  const ids = channel.requests.flatMap(({ body }) => body.allowed_mentions.users ?? []);
  channel.events = [];
  return ids.map((id) => Object.keys(IDS).find((role) => IDS[role] === id));
}

describe('a GM’s count', () => {
  it('is 3 for three submissions, however many rolls they hold', async () => {
    const scene = await makeCampaign(server);
    for (const player of [scene.owner, scene.owner, scene.other])
      await makeCharacter(scene, player, 'submitted');
    const counts = await scene.gm.api.inbox.counts();
    expect(counts).toMatchObject({ total: 3, submissions: 3, drafts: 0 });
    expect(counts.rolls).toBeGreaterThan(3);
  });

  it('is 1 for all the rolls of a draft, and for a request about one of them', async () => {
    const { gm, character } = await makeScene(server, 'complete');
    expect(await totalOf(gm)).toBe(1);
    await character.send('request', { ...character.verdictInput('roll'), reason: 'The cat' });
    expect(await gm.api.inbox.counts()).toMatchObject({ total: 1, requests: 1, drafts: 0 });
  });
});

describe('it is a player’s turn', () => {
  it.each([
    ['a return', 'submitted', 'return', 'submit'],
    ['a rejected roll', 'rolled', 'rejectRoll', 'roll'],
  ])('after %s, until they play', async (_, stage, verdict, kind) => {
    const { gm, owner, character } = await mentioning(stage);
    expect(await totalOf(owner)).toBe(0);
    await gm.api.review[verdict]({ ...character.verdictInput(kind), reason: 'No' });
    expect([await totalOf(owner), await mentioned()]).toEqual([1, ['owner']]);
    await character.reload();
    await (kind === 'roll' ? character.roll() : character.send('submit'));
    expect(await totalOf(owner)).toBe(0);
  });

  it('once every roll that held them is approved, and each roll is the GM’s turn', async () => {
    const { gm, owner, character, characterId } = await mentioning('rolled', 'each-roll');
    await gm.api.review.approveRoll(character.verdictInput('roll'));
    expect([await totalOf(gm), await totalOf(owner), await mentioned()]).toEqual([0, 1, ['owner']]);
    await (await character.reload()).roll();
    expect([await totalOf(gm), await totalOf(owner), await mentioned()]).toEqual([1, 0, ['gm']]);

    const [first, second] = character.view.waiting;
    await gm.api.review.rejectRoll({ characterId, target: first, reason: 'Cocked' });
    expect([await totalOf(owner), await mentioned()]).toEqual([0, []]);
    await gm.api.review.approveRoll({ characterId, target: second });
    expect([await totalOf(owner), await mentioned()]).toEqual([1, ['owner']]);
  });

  it('when they are handed a draft', async () => {
    const { gm, owner, other, campaignId, characterId } = await mentioning('child');
    await gm.api.review.handOver({ characterId, to: await seatOf(other, campaignId) });
    expect([await totalOf(owner), await totalOf(other), await mentioned()]).toEqual([0, 1, ['other']]);
  });

  it('when the GM stops approving each roll, if one held them', async () => {
    const scene = await mentioning('rolled', 'each-roll');
    const { gm, owner, other, campaignId } = scene;
    await makeCharacter(scene, other, 'child');
    await gm.api.campaign.update({ campaignId, policy: { mode: 'each-roll', mulligans: 1 } });
    expect([await totalOf(owner), await mentioned()]).toEqual([0, []]);
    await gm.api.campaign.update({ campaignId, policy: { mode: 'afterwards' } });
    expect([await totalOf(owner), await totalOf(other), await mentioned()]).toEqual([1, 0, ['owner']]);
  });

  it('while an offer awaits their answer at an open table', async () => {
    const scene = await mentioning('child');
    const { gm, owner, other, campaignId, character } = scene;
    const open = (openTable) => gm.api.campaign.update({ campaignId, policy: { openTable } });
    await open(true);
    const partner = await partnerIn(scene);
    const id = await offer(character, partner);
    expect([await totalOf(owner), await totalOf(other), await mentioned()]).toEqual([0, 1, ['other']]);
    expect((await other.api.inbox.get()).offered).toMatchObject([{ id: partner.characterId }]);
    await owner.api.connection.offer(await offerInput(character, partner));
    expect(await mentioned()).toEqual([]);
    await open(false);
    expect(await totalOf(other)).toBe(0);
    await open(true);
    await other.api.connection.accept(sideOf(partner, id));
    expect(await totalOf(other)).toBe(0);
  });

  it('not when a roll that held nobody is made or approved', async () => {
    const { gm, owner, character } = await mentioning('child');
    await character.roll();
    await gm.api.review.approveRoll(character.verdictInput('roll'));
    expect([await totalOf(owner), await mentioned()]).toEqual([0, []]);
  });
});

describe('a mention', () => {
  it('calls the GM to a request and to a submission, but not to one approved on trust', async () => {
    const { character } = await mentioning('complete');
    await character.send('request', { ...character.verdictInput('roll'), reason: 'The cat' });
    expect(await mentioned()).toEqual(['gm']);
    await character.send('submit');
    expect(await mentioned()).toEqual(['gm']);
    await (await mentioning('complete', 'trust')).character.send('submit');
    expect(await mentioned()).toEqual([]);
  });

  it('names one person, says nothing of a comment, and is not repeated while one is unread', async () => {
    const { gm, owner, characterId } = await mentioning();
    await owner.api.account.rename({ name: `@everyone <@${IDS.other}>` });
    const { id: upTo } = await gm.api.comment.post({ characterId, text: `<@${IDS.other}> is a spy` });
    await channel.messages();
    expect(channel.requests.map(({ body }) => body)).toEqual([
      {
        content: `<@${IDS.owner}> It is your turn, \\@everyone \\<\\@${IDS.other}\\>. [Open your inbox](<${ORIGIN}/inbox>)`,
        allowed_mentions: { parse: [], users: [IDS.owner] },
        flags: 4,
      },
    ]);
    await gm.api.comment.post({ characterId, text: 'Did you hear?' });
    expect(await mentioned()).toEqual(['owner']);
    await owner.api.comment.markRead({ characterId, upTo: upTo + 1 });
    await gm.api.comment.post({ characterId, text: 'Well?' });
    expect(await mentioned()).toEqual(['owner']);
  });

  it('is sent once for all that happens at once, apart from the lines that users’ text is in', async () => {
    const { gm, character, characterId } = await mentioning('submitted');
    await channel.atOnce(3, async () => {
      await gm.api.review.return({ ...character.verdictInput('submit'), reason: 'No' });
      await gm.api.comment.post({ characterId, text: 'Sorry' });
    });
    expect(channel.requests.map(({ body }) => body.allowed_mentions)).toEqual([
      { parse: [] },
      { parse: [], users: [IDS.owner] },
    ]);
  });

  it('is only for those who ask, with a well-formed id', async () => {
    const { gm, owner, characterId } = await mentioning();
    await owner.api.account.setMention({ discordId: null });
    for (const discordId of ['owen#1234', `&${IDS.owner}`, `${IDS.owner}> @everyone`, '9'.repeat(19), ''])
      expect(await refusalOf(server, () => owner.api.account.setMention({ discordId }))).toMatch(/17 to 19/);
    await server.db.user.update({ where: { id: owner.id }, data: { discordId: IDS.owner } });
    await gm.api.comment.post({ characterId, text: 'Hello' });
    expect(await channel.messages()).toEqual([]);
  });
});
