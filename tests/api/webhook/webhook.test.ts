import { describe, expect, it } from 'vitest';
import { ADDRESS, connect, mockChannel, ORIGIN, TOKEN } from '../support/channel';
import { refusalOf } from '../support/checks';
import { makeMove } from '../support/moves';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, makeScene } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

async function connected(stage, details) {
  const scene = await makeScene(server, stage, details);
  await server.runtime.outbox.settled();
  await connect(scene);
  return scene;
}

const linesOf = (messages) =>
  messages.flatMap((text) => text.split('\n')).filter((line) => line.startsWith('- '));

describe('the address', () => {
  const path = `/api/webhooks/100000000000000001/${TOKEN}`;

  it('is refused unless it is one of Discord’s webhooks', async () => {
    const scene = await makeCampaign(server);
    for (const url of [
      '',
      `http://discord.com${path}`,
      `https://example.org${path}`,
      `https://discord.com.example.org${path}`,
      `https://discord.com@example.org${path}`,
      `https://example.org/https://discord.com${path}`,
      `https://discord.com:8443${path}`,
      `${ADDRESS}/../../../users`,
      `${ADDRESS}\nhttps://example.org`,
      'https://discord.com/channels/100000000000000001/100000000000000002',
    ]) {
      expect(await refusalOf(server, () => connect(scene, url)), url).toContain(
        'not a Discord webhook address',
      );
    }
  });

  it.each([
    [` ${ADDRESS}\n`, ''],
    [`https://canary.discord.com${path}`, ''],
    [`https://discordapp.com${path}?thread_id=100000000000000002`, '&thread_id=100000000000000002'],
  ])('may be %j, and is never sent back', async (url, thread) => {
    const scene = await makeCampaign(server);
    const { campaignId, gm } = scene;
    expect(await connect(scene, url)).toBeUndefined();
    await gm.api.webhook.test({ campaignId });
    expect(linesOf(await channel.messages())).toEqual(['- Muster will post here.']);
    expect(channel.requests).toMatchObject([
      { method: 'POST', path: `/api/v10/webhooks/100000000000000001/${TOKEN}?wait=true${thread}` },
    ]);
    expect(await gm.api.webhook.get({ campaignId })).toEqual({ origin: ORIGIN, failure: null });
  });
});

describe('the channel', () => {
  it('gets rolls that come together as one message, with their faces and a link', async () => {
    const { character, characterId } = await connected('child');
    await character.send('write', { name: 'Vex' });
    const messages = await channel.atOnce(2, async () => (await character.rollShowing(4)).roll());
    expect(messages).toHaveLength(1);
    const [heading, ...lines] = messages[0].split('\n');
    expect(heading).toBe(`**Vex** (Owen) · [Open in Muster](<${ORIGIN}/characters/${characterId}>)`);
    expect(lines).toHaveLength(3);
    character
      .ofKind('roll')
      .forEach(({ faces }, place) => expect(lines[place]).toContain(`: ${faces.join(' ')} → `));
  });

  it('gets requests and verdicts, and none of their reasons', async () => {
    const { character, gm } = await connected('rolled');
    const reason = 'Xyzzy';
    await character.send('request', { ...character.verdictInput('roll'), reason });
    await gm.api.review.decline({ ...character.verdictInput('request'), reason });
    await gm.api.review.approveRoll(character.verdictInput('roll'));
    await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason });
    await gm.api.review.setRoll({
      ...character.verdictInput('roll'),
      target: undefined,
      step: 'early-education/count',
      faces: [6],
      reason,
    });
    const messages = await channel.messages();
    expect(linesOf(messages)).toEqual(
      [
        /^- Owen asked to play Early Education.* again\.$/,
        /^- Gail declined the request to play Early Education.* again\.$/,
        /^- Gail approved 1 roll\.$/,
        /^- Gail rejected the roll for Early Education/,
        /: 6 → .* \(set by the GM\)$/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(messages.join()).not.toContain(reason);
  });

  it('gets submissions and what became of them, once each', async () => {
    const { character, characterId, gm, owner } = await connected('complete');
    await character.send('submit');
    await owner.api.character.submit({ characterId });
    await gm.api.review.return({ ...character.verdictInput('submit'), reason: 'Xyzzy' });
    await character.send('submit');
    await gm.api.review.approve(character.verdictInput('submit'));
    expect(linesOf(await channel.messages())).toEqual([
      '- Owen submitted the character. The only attempt by its player.',
      '- Gail returned the character.',
      '- Owen submitted the character. The only attempt by its player.',
      '- Gail approved the character.',
    ]);
  });

  it('gets rolls in play, and their rejection', async () => {
    const { campaignId, gm, owner } = await connected();
    const { id, entries } = await makeMove(
      owner,
      campaignId,
      'plain',
      { notation: '2d6' },
      { label: 'Dodge' },
    );
    await gm.api.play.reject({ campaignId, playId: id, reason: 'Xyzzy' });
    const messages = await channel.messages();
    const [first, second] = entries.at(-1).faces;
    const roll = `Dodge · .*2d6\\\\: ${first} ${second} → \\*\\*${first + second}\\*\\*$`;
    expect(linesOf(messages)).toEqual([
      expect.stringMatching(`^- Owen: ${roll}`),
      expect.stringMatching(`^- Gail rejected this: ${roll}`),
    ]);
    expect(messages[0]).toContain(`(<${ORIGIN}/campaigns/${campaignId}/play>)`);
  });

  it('is told which dice of a roll in play were dropped', async () => {
    const { campaignId, owner } = await connected();
    const { faces } = (await makeMove(owner, campaignId, 'plain', { notation: '2d20kh1' })).entries.at(-1);
    expect(linesOf(await channel.messages())[0].replaceAll('\\', '')).toBe(
      `- Owen: 2d20kh1, 2d20: ${faces.join(' ')} (dropped: ${Math.min(...faces)}) → **${Math.max(...faces)}**`,
    );
  });

  it('hears of a GM’s own character only if the players can see it', async () => {
    const scene = await connected();
    const character = await makeCharacter(scene, scene.gm, 'rolled');
    expect(await channel.messages()).toEqual([]);
    await scene.gm.api.campaign.update({ campaignId: scene.campaignId, policy: { openSheets: true } });
    await character.roll();
    expect(await channel.messages()).toHaveLength(1);
  });

  it('hears nothing of another campaign, or once it is disconnected', async () => {
    const { campaignId, character, gm } = await connected('child');
    await makeScene(server, 'rolled');
    const messages = await channel.atOnce(1, async () => {
      await character.roll();
      await channel.handed(1);
      await gm.api.webhook.remove({ campaignId });
    });
    expect(messages).toEqual([]);
  });

  it('shows users’ text as text, which mentions nobody', async () => {
    const scene = await connected();
    const player = await makeUser(server, '@everyone <@&1>');
    await player.api.invite.accept(scene);
    const character = await makeCharacter(scene, player, 'child');
    await character.send('write', { name: '\\**[a](https://b.c) ||`_~' });
    await character.roll();
    const [message] = await channel.messages();
    expect(message.split(' · ')[0]).toBe(
      '**\\\\\\*\\*\\[a\\]\\(https\\:\\/\\/b\\.c\\) \\|\\|\\`\\_\\~** (\\@everyone \\<\\@\\&1\\>)',
    );
    expect(channel.requests[0].body.allowed_mentions).toEqual({ parse: [] });
  });

  it('gets no message over 2,000 characters, and loses no roll to that', async () => {
    const { campaignId, owner } = await connected();
    const messages = await channel.atOnce(12, async () => {
      for (let made = 0; made < 12; made++) {
        await makeMove(owner, campaignId, 'plain', { notation: '100d1000' }, { label: '*'.repeat(80) });
      }
    });
    expect(messages.length).toBeGreaterThan(1);
    expect(messages.filter(({ length }) => length > 2000)).toEqual([]);
    expect(messages.filter((text) => !text.startsWith('**In play**'))).toEqual([]);
    expect(linesOf(messages)).toHaveLength(12);
  });
});
