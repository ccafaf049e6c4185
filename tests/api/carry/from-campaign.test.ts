import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { hashOf } from '@/lib/ledger/chain';
import { SYSTEMS } from '@/lib/systems';
import { verify } from '@/lib/verifier';
import { characterDownload } from '@/server/features/sheets/downloads';
import { viewShared } from '@/server/features/sheets/shares';
import { seatAtCharacter } from '@/server/access/seats';
import { readPdf } from '../../exports/support/pdf';
import { accept, approvedElsewhere, broughtIn, elsewhere, releasedFile } from '../support/carry';
import { connect, mockChannel } from '../support/channel';
import { errorOf, refusalOf, stalenessOf } from '../support/checks';
import { eventsOf } from '../support/connections';
import { barring } from '../support/packs';
import { makeCampaign } from '../support/people';
import { makeCharacter, Playing } from '../support/play';
import { promote, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

async function arrival(details) {
  const scene = await makeCampaign(server, details);
  const original = await approvedElsewhere(scene, scene.owner);
  const copy = await broughtIn(scene, original);
  return { ...scene, original, copy, characterId: copy.characterId };
}

const fileOf = ({ player, characterId }) => player.api.character.file({ characterId });

describe('a character from another campaign', () => {
  it('waits in the inbox even on trust, and joins the party under this GM’s approval', async () => {
    const scene = await arrival({ policy: { mode: 'trust' } });
    const { gm, other, campaignId, characterId, copy, original } = scene;
    expect(copy.view).toMatchObject({ status: 'submitted', unaccepted: true, waiting: [] });
    const { counts, toReview } = await gm.api.inbox.get();
    expect(counts).toMatchObject({ total: 1, submissions: 1, rolls: 0 });
    expect(toReview).toMatchObject([{ id: characterId, brought: true }]);
    expect((await gm.api.sheet.exports({ characterId })).markdown).not.toContain('Approved');
    expect((await other.api.campaign.party({ campaignId })).members).toEqual([]);

    await accept(scene, copy);
    expect(copy.view.sheet).toEqual(original.view.sheet);
    expect((await other.api.campaign.party({ campaignId })).members).toMatchObject([
      { id: characterId, brought: true },
    ]);
    expect(verify(await fileOf(copy), SYSTEMS).result).toBe('verified');
  });

  it('is refused with a reason, and can be offered again as another attempt', async () => {
    const scene = await arrival();
    const { gm, characterId, copy, original } = scene;
    const verdict = { characterId, target: copy.view.submission };
    await gm.api.review.refuse({ ...verdict, reason: 'Too rich' });
    expect((await copy.reload()).view.log.at(-1)).toMatchObject({ kind: 'refuse', reason: 'Too rich' });
    expect((await gm.api.inbox.counts()).total).toBe(0);
    expect(await stalenessOf(server, () => gm.api.review.approve(verdict))).toContain('abandoned');
    expect((await gm.api.character.list({ campaignId: scene.campaignId })).items).toMatchObject([
      { refused: true },
    ]);
    const again = await broughtIn(scene, original);
    expect(again.view.attempt).toBe(2);
    expect((await gm.api.carry.report({ characterId: again.characterId })).copies).toEqual(['refused']);
  });

  it('has no roll in this campaign’s audit, luck or open table, and no version from before it came', async () => {
    const scene = await arrival({ policy: { openTable: true } });
    const { gm, campaignId, characterId, copy, original } = scene;
    await accept(scene, copy);
    const { seq, hash } = original.ofKind('roll')[0];
    expect((await gm.api.audit.rolls({ campaignId })).items).toEqual([]);
    expect(await gm.api.audit.luck({ campaignId })).toEqual(
      await scene.outsider.api.audit.luck(await elsewhere(scene, scene.other)),
    );
    expect((await errorOf(gm.api.audit.roll({ campaignId, ledgerId: characterId, seq }))).code).toBe(
      'NOT_FOUND',
    );
    expect((await gm.api.crew.get({ campaignId })).lives).toMatchObject([{ brought: true, moments: [] }]);
    expect((await gm.api.audit.standing({ characterId, seq, hash })).standing).toBe('unknown');
    const last = copy.view.ledger.at(-1);
    expect((await gm.api.audit.standing({ characterId, seq: last.seq, hash: last.hash })).standing).toBe(
      'approved',
    );
  });

  it('brings its own words and portrait, no one else’s, and leaves the original as it was', async () => {
    const scene = await makeCampaign(server);
    const { owner, other, outsider, gm } = scene;
    const there = await elsewhere(scene, owner);
    await other.api.invite.accept({ token: (await outsider.api.invite.get(there)).path.split('/').at(-1) });
    const first = await makeCharacter(there, other, 'approved');
    const id = { characterId: first.characterId };
    await first.send('write', { notes: 'SECRET of Otto' });
    await outsider.api.review.handOver({ ...id, to: await seatOf(owner, there.campaignId) });
    const original = await new Playing(owner, id.characterId).reload();
    const [{ id: number, value, min }] = await outsider.api.review.adjustable(id);
    await outsider.api.review.adjust({
      ...id,
      id: number,
      value: value === min ? min + 1 : min,
      reason: 'SECRET reason',
    });
    await outsider.api.comment.post({ ...id, text: 'SECRET comment' });
    await server.db.character.update({ where: { id: id.characterId }, data: { gmNotes: 'SECRET notes' } });
    const texts = { [(await eventsOf(original))[0].lineId]: 'I never forgot it.', acquaintances: 'Old Tam' };
    await original.send('write', { name: 'Vex', pronouns: 'she/her', notes: 'Owes Tam', texts });
    const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    await owner.api.sheet.setPortrait({ ...id, picture: picture.toString('base64') });
    const before = await fileOf(original);

    const copy = await accept(scene, await broughtIn(scene, original));
    expect(copy.view).toMatchObject({ name: 'Vex', pronouns: 'she/her', notes: 'Owes Tam', texts });
    expect(copy.view.story).toEqual((await original.reload()).view.story);
    expect(copy.view.portraitHash).toBeDefined();
    const where = { id: copy.characterId };
    const stored = await server.db.ledger.findUnique({
      where,
      include: { texts: true, character: { include: { comments: true } } },
    });
    expect(JSON.stringify(stored)).not.toContain('SECRET');
    expect(await fileOf(original)).toEqual(before);
    const source = await server.db.ledger.findUnique({ where: { id: id.characterId } });
    expect(stored.secretKey).not.toBe(source.secretKey);

    // A GM's file has the reasons and the earlier player's notes, and they stay behind too.
    await copy.send('retire');
    const gmsFile = await outsider.api.character.file(id);
    expect(JSON.stringify(gmsFile.texts)).toMatch(/SECRET of Otto/);
    const fromFile = await broughtIn(scene, gmsFile);
    expect(JSON.stringify(await gm.api.character.file({ characterId: fromFile.characterId }))).not.toContain(
      'SECRET',
    );
    expect(fromFile.view.portraitHash).toBeDefined();
  });

  it('is marked in every export, on its share link and on Discord', async () => {
    const scene = await makeCampaign(server, { system: 'hardnova' });
    await connect(scene);
    const copy = await accept(scene, await broughtIn(scene, await approvedElsewhere(scene, scene.owner)));
    const { characterId } = copy;
    const { seat } = await seatAtCharacter(server.db, scene.owner.id, characterId);
    const mark = 'Brought in from another campaign';
    const download = async (format) =>
      (await characterDownload({ runtime: server.runtime, seat }, characterId, format)).body;
    expect(await download('markdown')).toContain(mark);
    expect(await download('csv')).toContain(mark);
    expect(await download('csv')).toContain('Approved by Gail');
    expect(await download('markdown')).toContain('only attempt by its player in this campaign');
    expect((await scene.owner.api.sheet.exports({ characterId })).discord.join()).toContain(mark);
    const { path } = await scene.owner.api.share.create({ characterId });
    expect((await viewShared(server.db, path.split('/').at(-1))).marks[0]).toContain(mark);
    const posted = (await channel.messages()).join('\n');
    expect(posted).toContain('Owen brought the character in');
    expect(posted).not.toContain('→');
  });

  it('grows on this campaign’s award and dice, verifies as one file, and is marked in its PDF and actor', async () => {
    const scene = await makeCampaign(server, { system: 'novarion' });
    const { gm, campaignId } = scene;
    const copy = await accept(scene, await broughtIn(scene, releasedFile('novarion')));
    const { characterId } = copy;
    const { seq } = copy.ofKind('bring')[0];
    const [{ id: award }] = await gm.api.review.awards({ characterId });
    await gm.api.review.award({ characterId, award, amount: 3, reason: 'A first job' });
    await (await (await copy.reload()).playTo()).send('submit');
    await gm.api.review.approve(copy.verdictInput('submit'));
    const made = copy.ofKind('roll').filter((roll) => roll.seq > seq);
    expect(made.length).toBeGreaterThan(0);
    const { items } = await gm.api.audit.rolls({ campaignId });
    expect(items.map((roll) => roll.seq).reverse()).toEqual(made.map((roll) => roll.seq));
    const file = await fileOf(copy);
    expect(file.values.level).toBe(2);
    const { seat } = await seatAtCharacter(server.db, gm.id, characterId);
    const request = {
      runtime: server.runtime,
      seat,
      paper: 'a4',
      origin: 'http://localhost',
      signal: new AbortController().signal,
    };
    const download = async (format) => (await characterDownload(request, characterId, format)).body;
    expect(JSON.parse(await download('foundry')).flags.muster.marks[0]).toContain('Brought in from a file');
    expect(JSON.stringify(await readPdf(await download('pdf')))).toContain('Brought in from a file');
    expect(verify(file, SYSTEMS).result).toBe('verified');
  });

  it('outlives its first campaign', async () => {
    const { outsider, gm, original, copy, characterId } = await arrival();
    await outsider.api.campaign.delete({ campaignId: original.view.campaignId, name: 'Core' });
    expect(verify(await fileOf(copy), SYSTEMS).result).toBe('verified');
    const { origin, source } = await gm.api.carry.report({ characterId });
    expect([origin, source]).toEqual(['other-campaign', undefined]);
  });
});

describe('the GM’s report', () => {
  it('names the campaign, and each difference of rules, typed roll, ruling and adjustment', async () => {
    const scene = await makeCampaign(server);
    const { owner, outsider, gm } = scene;
    const there = await elsewhere(scene, owner, {
      houseRules: { 'heroic-skills': 10 },
      policy: { typedDice: true },
    });
    await outsider.api.pack.save(await barring(there, 'species', 'sligg'));
    const { draft } = await outsider.api.pack.get({ campaignId: there.campaignId });
    await outsider.api.pack.publish({ campaignId: there.campaignId, draft: hashOf(draft) });
    await (await Playing.start(owner, there.campaignId)).send('abandon');
    const original = await makeCharacter(there, owner, 'child');
    const id = { characterId: original.characterId };
    await original.send('typeRolls', { rolls: [{ step: original.view.turn.step, faces: [4] }] });
    const [{ step, dice }] = original.view.turn.rolls;
    await outsider.api.review.setRoll({ ...id, step, faces: dice.map(() => 1), reason: 'So be it' });
    await (await (await original.reload()).playTo()).send('submit');
    await outsider.api.review.approve(original.verdictInput('submit'));
    const [{ id: number, value, min }] = await outsider.api.review.adjustable(id);
    await outsider.api.review.adjust({
      ...id,
      id: number,
      value: value === min ? min + 1 : min,
      reason: 'Hurt',
    });

    const report = await gm.api.carry.report({ characterId: (await broughtIn(scene, original)).characterId });
    expect(report.source).toMatchObject({
      campaign: 'Core',
      approvedBy: 'Una',
      ownTable: false,
      attempts: { number: 2, abandoned: 1 },
    });
    expect(report.houseRules).toMatchObject([{ from: '0', to: '10' }]);
    expect(report.tables.lines).toEqual([expect.stringMatching(/Sligg: barred$/)]);
    expect(report.revision).toBeUndefined();
    expect(report.departures.lines.map((line) => line.split(':')[0])).toEqual([
      'Typed roll',
      'Ruling',
      'Adjusted',
    ]);
  });

  it('says when the player is a GM where it came from, and is null for one made here', async () => {
    const { outsider, owner, gm, original, characterId } = await arrival();
    await promote({ gm: outsider, campaignId: original.view.campaignId }, owner);
    expect((await gm.api.carry.report({ characterId })).source.ownTable).toBe(true);
    expect(await owner.api.carry.report({ characterId: original.characterId })).toBeNull();
  });
});

describe('bringing', () => {
  it('offers a member’s own approved characters of this game, and takes no other', async () => {
    const scene = await makeCampaign(server);
    const { owner, other, outsider, campaignId } = scene;
    const there = await elsewhere(scene, owner);
    const [ready, draft] = [await makeCharacter(there, owner, 'approved'), await makeCharacter(there, owner)];
    const local = await makeCharacter(scene, owner, 'approved');
    await outsider.api.campaign.archive({ campaignId: there.campaignId, archived: true });
    expect(await owner.api.carry.candidates({ campaignId })).toMatchObject([
      { id: ready.characterId, campaign: 'Core' },
    ]);
    expect(await other.api.carry.candidates({ campaignId })).toEqual([]);
    const bring = ({ api }, { characterId }) => api.carry.fromCampaign({ campaignId, original: characterId });
    expect((await errorOf(bring(other, ready))).code).toBe('NOT_FOUND');
    expect((await errorOf(bring(scene.gm, local))).code).toBe('FORBIDDEN');
    expect(await refusalOf(server, () => bring(owner, draft))).toContain('unfinished draft');
    expect(await refusalOf(server, () => bring(owner, local))).toContain('in this campaign already');
    await bring(owner, ready);
  });

  it('makes one copy of a double tap, and of two devices at once', async () => {
    const scene = await makeCampaign(server);
    const { owner, campaignId } = scene;
    const bring = (original, order) =>
      owner.api.carry.fromCampaign({ campaignId, original: original.characterId, order });
    const [one, two] = [await approvedElsewhere(scene, owner), await approvedElsewhere(scene, owner)];
    const taps = await Promise.all([bring(one, 'tap'), bring(one, 'tap')]);
    expect(taps[0]).toEqual(taps[1]);
    const devices = await Promise.allSettled([bring(two, 'phone'), bring(two, 'laptop')]);
    expect(devices.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      'That character is in this campaign already, and waits for the GM.',
    ]);
    expect((await owner.api.character.list({ campaignId })).items).toHaveLength(2);
    expect((await owner.api.campaign.get({ campaignId })).me.attempts).toBe(2);
  });

  it('replaces a dead character within a cap of one attempt, and tells the GM if it is the one that died', async () => {
    const scene = await arrival({ policy: { maxAttempts: 1 } });
    const { gm, copy, characterId, original } = scene;
    await accept(scene, copy);
    await gm.api.review.markDead({ characterId });
    const again = { characterId: (await broughtIn(scene, original)).characterId };
    expect((await gm.api.attempts.get(again)).attempts).toMatchObject({
      number: 1,
      started: 1,
      replacement: true,
      brought: true,
    });
    expect((await gm.api.carry.report(again)).copies).toEqual(['dead']);
  });

  it.each([
    [{ maxCharacters: 1 }, '1 character at a time'],
    [{ maxAttempts: 1 }, '1 attempt, and you have none left'],
  ])('is bound by %j, both ways', async (policy, words) => {
    const scene = await arrival({ policy });
    const { owner, campaignId } = scene;
    const second = await approvedElsewhere(scene, owner);
    expect(await refusalOf(server, () => broughtIn(scene, second))).toContain(words);
    expect(await refusalOf(server, () => Playing.start(owner, campaignId))).toContain(words);
  });
});
