import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { attemptsInBrief, attemptsInFull } from '@/lib/views/attempts';
import { viewShared } from '@/server/features/sheets/shares';
import { check } from '@/tests/engine/support/forge';
import { readPdf, squashed } from '@/tests/exports/support/pdf';
import { bytesOf, get } from '@/tests/exports/support/routes';
import { connect, mockChannel } from '../support/channel';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { memberInput, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

const NONE = { abandoned: 0, retired: 0, undecided: 0 };

const attemptsOf = async ({ api }, { characterId }) => (await api.attempts.get({ characterId })).attempts;

async function abandon(scene, player, count) {
  for (let made = 0; made < count; made++) await (await makeCharacter(scene, player)).send('abandon');
}

describe('six characters rolled, five abandoned and the first submitted', () => {
  const SIX = { number: 1, started: 6, ...NONE, abandoned: 5 };
  const SAID = 'Attempt 1 of 6 by its player. The others: 5 abandoned.';
  let scene;
  const download = (format) => get(server, scene.owner, 'sheet', { id: scene.characterId, format });

  beforeAll(async () => {
    scene = await makeScene(server, 'complete');
    await abandon(scene, scene.owner, 5);
  });

  it('is told to the channel with the submission, and in the inbox', async () => {
    await server.runtime.outbox.settled();
    await connect(scene);
    const messages = await channel.atOnce(1, () => scene.character.send('submit'));
    expect(messages.join('\n')).toContain(`- Owen submitted the character. ${SAID}`);
    await scene.gm.api.webhook.remove({ campaignId: scene.campaignId });
    expect((await scene.gm.api.inbox.get()).toReview).toMatchObject([
      { id: scene.characterId, attempts: SIX },
    ]);
  });

  it('shows on its page, in the roster, in the party and among the members', async () => {
    const { gm, owner, campaignId, characterId } = scene;
    for (const reader of [gm, owner]) {
      expect(await attemptsOf(reader, scene)).toEqual(SIX);
      const { items } = await reader.api.character.list({ campaignId });
      expect(items.find(({ id }) => id === characterId).attempts).toEqual(SIX);
      expect(items.find(({ attempt }) => attempt === 4).attempts).toMatchObject({
        number: 4,
        abandoned: 4,
        undecided: 1,
      });
      expect((await reader.api.campaign.party({ campaignId })).sheets).toMatchObject([{ attempts: SIX }]);
    }
    expect((await gm.api.member.list({ campaignId })).members).toContainEqual(
      expect.objectContaining({ attempts: 6, dropped: 5, firstCharacterId: characterId }),
    );
  });

  it('is in the Markdown, the Discord messages, the CSV and the PDF', async () => {
    const { markdown, discord } = await scene.owner.api.sheet.exports({ characterId: scene.characterId });
    for (const text of [markdown, discord[0]]) expect(text.replaceAll('\\', '')).toContain(SAID);
    const [row] = parse(await bytesOf(await download('csv')), { bom: true, columns: true });
    expect(row).toMatchObject({ Attempt: '1', 'Attempts started': '6', 'Other attempts dropped': '5' });
    expect(row.Marks).toContain(SAID);
    expect((await readPdf(await bytesOf(await download('pdf')))).text).toContain(squashed(SAID));
  });

  it('is in the character file, which verifies whatever it says there', async () => {
    const file = await (await download('json')).json();
    expect(file.attempts).toEqual(SIX);
    expect(check(file).result).toBe('verified');
    expect(check({ ...file, attempts: 'none' }).result).toBe('verified');
  });

  it('is on the shared page and its card', async () => {
    const { owner, characterId } = scene;
    await owner.api.share.create({ characterId });
    const token = (await owner.api.share.get({ characterId })).path.split('/').at(-1);
    expect((await viewShared(server.db, token)).marks).toContain(SAID);
    const print = vi.spyOn(server.runtime, 'print');
    expect((await get(server, null, 'card', { token })).status).toBe(200);
    expect(print.mock.calls[0][1].marks).toContain(SAID);
    print.mockRestore();
  });

  it('is the server’s word to whoever may see it or has its file, and not to one who has only its last hash', async () => {
    const { gm, owner, other, outsider, characterId, character } = scene;
    const [first, { seq, hash }] = [character.view.ledger[0], character.view.ledger.at(-1)];
    const told = async (person, more) =>
      (await server.caller(person?.user ?? null).audit.standing({ characterId, seq, hash, ...more }))
        .attempts;
    for (const person of [gm, owner]) expect(await told(person)).toEqual(SIX);
    for (const person of [other, outsider, null]) {
      expect(await told(person)).toBeUndefined();
      for (const firstHash of [hash, first.prev, first.rules])
        expect(await told(person, { firstHash })).toBeUndefined();
      expect(await told(person, { firstHash: first.hash })).toEqual(SIX);
    }
    expect(await told(gm, { hash: '0'.repeat(64) })).toBeUndefined();
  });

  it('can be compared with the other five', async () => {
    const { subject, others, pages, unseen } = await scene.gm.api.attempts.compare({
      characterId: scene.characterId,
    });
    expect(subject.sections).toEqual(scene.character.view.sheet.sections);
    expect(others.map(({ attempt, status }) => `${attempt} ${status}`)).toEqual(
      [2, 3, 4, 5, 6].map((attempt) => `${attempt} abandoned`),
    );
    expect([pages, unseen]).toEqual([1, 0]);
  });
});

it('says so in a Foundry actor', async () => {
  const scene = await makeCampaign(server, { system: 'novarion' });
  const { characterId: id } = await (await Playing.start(scene.owner, scene.campaignId)).playTo();
  await abandon(scene, scene.owner, 1);
  const actor = await (await get(server, scene.owner, 'sheet', { id, format: 'foundry' })).json();
  expect(actor.flags.muster.attempts).toEqual({ number: 1, started: 2, ...NONE, abandoned: 1 });
  expect(JSON.stringify(actor.system)).toContain('Attempt 1 of 2 by its player. The other: 1 abandoned.');
});

it('gives an only attempt its due on a copy, without a warning', async () => {
  const { owner, characterId } = await makeScene(server, 'approved');
  const { markdown } = await owner.api.sheet.exports({ characterId });
  expect(markdown.replaceAll('\\', '')).toMatch(
    /Approved by the GM on [\d-]+\. The only attempt by its player\./,
  );
});

it('counts drafts that are never abandoned, even those started after the approval', async () => {
  const scene = await makeScene(server, 'approved');
  await makeCharacter(scene, scene.owner);
  await makeCharacter(scene, scene.owner, 'submitted');
  const attempts = await attemptsOf(scene.gm, scene);
  expect(attemptsInFull(attempts)).toBe('Attempt 1 of 3 by its player. The others: 2 still open.');
});

it('counts characters that were approved on trust, whether retired or kept', async () => {
  const scene = await makeCampaign(server, { policy: { mode: 'trust' } });
  await (await makeCharacter(scene, scene.owner, 'submitted')).send('retire');
  await makeCharacter(scene, scene.owner, 'submitted');
  const third = await makeCharacter(scene, scene.owner, 'submitted');
  expect(attemptsInBrief(await attemptsOf(scene.gm, third))).toBe(
    'attempt 3 of 3 (others: 1 retired, 1 approved)',
  );
});

it('counts no NPC as an attempt of its GM', async () => {
  const scene = await makeCampaign(server);
  const own = await makeCharacter(scene, scene.gm);
  const { characterId } = await makeCharacter(scene, scene.gm);
  await server.db.character.update({ where: { id: characterId }, data: { npc: 'hidden' } });
  expect(await scene.gm.api.attempts.get({ characterId })).toBeNull();
  expect((await scene.gm.api.attempts.compare({ characterId: own.characterId })).others).toEqual([]);
});

describe('a character that is handed over', () => {
  let scene;
  beforeAll(async () => {
    scene = await makeScene(server, 'rolled');
    await abandon(scene, scene.owner, 2);
    await abandon(scene, scene.other, 1);
    await scene.gm.api.review.handOver({
      characterId: scene.characterId,
      to: await seatOf(scene.other, scene.campaignId),
    });
  });

  it('keeps the count of the member who started it, and adds its new player’s', async () => {
    expect(attemptsInFull(await attemptsOf(scene.other, scene))).toBe(
      'Attempt 1 of 3 by the member who started it. The others: 2 abandoned. ' +
        'It was handed to a player who has started 1 other and dropped 1.',
    );
  });

  it('is compared only with sheets that the reader may see', async () => {
    const { gm, other, campaignId, characterId } = scene;
    const compared = async ({ api }) => {
      const { others, unseen } = await api.attempts.compare({ characterId });
      return [others.length, unseen];
    };
    expect([await compared(gm), await compared(other)]).toEqual([
      [3, 0],
      [1, 2],
    ]);
    const { others } = await gm.api.attempts.compare({ characterId });
    expect(others.map(({ attempt }) => attempt)).toEqual([2, 3, 1]);
    await gm.api.campaign.update({ campaignId, policy: { openSheets: true } });
    expect(await compared(other)).toEqual([3, 0]);
  });
});

it('tells a player at a closed table nothing of the others’ attempts', async () => {
  const scene = await makeScene(server, 'approved');
  await abandon(scene, scene.owner, 1);
  const { api } = scene.other;
  const input = { campaignId: scene.campaignId };
  const party = await api.campaign.party(input);
  expect(party.members).toHaveLength(1);
  expect(
    JSON.stringify([party, await api.campaign.progress(input), await api.character.list(input)]),
  ).not.toContain('attempts');
});

it('numbers the attempts of two merged seats as one run', async () => {
  const scene = await makeScene(server);
  const { gm, owner, campaignId, token } = scene;
  await abandon(scene, owner, 1);
  const anew = await makeUser(server);
  await anew.api.invite.accept({ token });
  const kept = await makeCharacter(scene, anew);
  await anew.api.invite.accept(await gm.api.invite.createForSeat(await memberInput(scene, owner)));

  expect(await attemptsOf(gm, kept)).toEqual({ number: 3, started: 3, ...NONE, abandoned: 1, undecided: 1 });
  const { others } = await anew.api.attempts.compare({ characterId: kept.characterId });
  expect(others.map(({ attempt }) => attempt)).toEqual([1, 2]);
  expect(await anew.api.character.start({ campaignId, attempt: 3 })).toEqual({ id: kept.characterId });
  expect((await gm.api.attempts.get({ characterId: kept.characterId })).earlierDepartures).toBeUndefined();
});

it('compares many attempts eight at a time, and one damaged ledger spoils no other', async () => {
  const scene = await makeScene(server);
  await abandon(scene, scene.owner, 8);
  const last = await makeCharacter(scene, scene.owner, 'rolled');
  await server.db.entry.updateMany({ where: { ledgerId: last.characterId, seq: 1 }, data: { json: '{' } });
  await server.restart();
  const page = (number) => scene.gm.api.attempts.compare({ characterId: scene.characterId, page: number });
  expect((await page(1)).others.map(({ attempt }) => attempt)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  expect(await page(2)).toMatchObject({
    pages: 2,
    subject: { attempt: 1 },
    others: [{ attempt: 10, damaged: true }],
  });
});
