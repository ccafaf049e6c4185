import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '@/lib/limits';
import { shippedMigrations } from '@/server/db/migrations';
import { rollsCsv } from '@/server/http/rolls-csv';
import { accountExport } from '@/server/features/account/export';
import { readPdf } from '@/tests/exports/support/pdf';
import { bytesOf, get } from '@/tests/exports/support/routes';
import { refusalOf } from '../support/checks';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, makeScene, Playing } from '../support/play';
import { codeOf, memberInput, seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const handTo = async ({ gm, campaignId, characterId }, person) =>
  gm.api.review.handOver({ characterId, to: await seatOf(person, campaignId) });

const viewOf = ({ characterId }, { api }) => api.character.get({ characterId });
const write = ({ characterId }, { api }, notes) => api.character.write({ characterId, notes });
const dataFile = ({ id }) => text(accountExport(server.db, id));

/** Each private text in these tests is one word that starts with "Private". */
const wordsIn = (data) => [...new Set(JSON.stringify(data).match(/Private-[a-z]+/g))].sort();
const stored = async ({ characterId }) =>
  wordsIn(await server.db.text.findMany({ where: { ledgerId: characterId } }));

async function deleteAccount({ id, name, api }) {
  await server.db.user.update({ where: { id }, data: { login: null } });
  await api.account.delete({ confirmation: name });
}

/** Owen has written notes and a request, and had a verdict. Then Otto is handed the character. */
async function handed(details) {
  const scene = await makeScene(server, 'rolled', details);
  const { gm, character } = scene;
  await character.send('write', { name: 'Vex', notes: 'Private-notes' });
  await character.send('request', { ...character.verdictInput('roll'), reason: 'Private-request' });
  await gm.api.review.rejectRoll({ ...character.verdictInput('roll'), reason: 'Private-verdict' });
  const oldSeat = await seatOf(scene.owner, scene.campaignId);
  return { ...scene, oldSeat, reply: await handTo(scene, scene.other) };
}

/** All that a member can get of a character. */
async function everything(scene, person) {
  const { campaignId, characterId } = scene;
  const download = (format) => get(server, person, 'sheet', { id: characterId, format });
  return [
    await viewOf(scene, person),
    await person.api.character.file({ characterId }),
    await person.api.attempts.compare({ characterId }),
    await person.api.sheet.exports({ characterId }),
    await person.api.audit.rolls({ campaignId }),
    await (await download('json')).text(),
    await (await download('csv')).text(),
    (await readPdf(await bytesOf(await download('pdf')))).text,
    await (await rollsCsv(server.db, person.user, campaignId, new URLSearchParams())).text(),
    await dataFile(person),
  ];
}

describe('after a hand-over', () => {
  it('the new player gets nothing that passed before it, and the GM still has it all', async () => {
    const scene = await handed();
    expect(wordsIn(await everything(scene, scene.other))).toEqual([]);
    expect(wordsIn(await everything(scene, scene.gm))).toEqual([
      'Private-notes',
      'Private-request',
      'Private-verdict',
    ]);
    const apart = {
      name: 'Vex',
      notes: '',
      earlierNotes: [{ authorId: scene.oldSeat, text: 'Private-notes' }],
    };
    expect(scene.reply.character).toMatchObject(apart);
    expect(await viewOf(scene, scene.gm)).toMatchObject(apart);
  });

  it('the new player has their own notes and verdicts, which the old one never gets', async () => {
    const scene = await handed({ policy: { openSheets: true } });
    const { gm, owner, other, campaignId, characterId } = scene;
    const theirs = await (await new Playing(other, characterId).reload()).roll();
    await write(scene, other, 'Private-newer');
    await gm.api.review.rejectRoll({ ...theirs.verdictInput('roll'), reason: 'Private-later' });
    expect(wordsIn(await viewOf(scene, other))).toEqual(['Private-later', 'Private-newer']);
    expect(wordsIn(await viewOf(scene, owner))).toEqual(['Private-notes']);
    const data = JSON.parse(await dataFile(owner));
    expect(data.earlierNotes).toEqual([{ campaignId, characterId, text: 'Private-notes' }]);
    expect(wordsIn(data)).toEqual(['Private-notes', 'Private-request']);

    await other.api.member.leave({ campaignId });
    expect(wordsIn(await dataFile(other))).toEqual(['Private-newer']);
  });

  it('a player who has it back has their notes and reasons again, and not the other’s', async () => {
    const scene = await handed();
    await write(scene, scene.other, 'Private-newer');
    await handTo(scene, scene.owner);
    const view = await viewOf(scene, scene.owner);
    expect(view.notes).toBe('Private-notes');
    expect(wordsIn(view)).toEqual(['Private-notes', 'Private-request', 'Private-verdict']);
    expect(await stored(scene)).toContain('Private-newer');
  });

  it('deleting the old account erases its words and no one else’s', async () => {
    const scene = await handed();
    await write(scene, scene.other, 'Private-newer');
    await deleteAccount(scene.owner);
    expect(await stored(scene)).toEqual(['Private-newer', 'Private-verdict']);
    expect((await viewOf(scene, scene.other)).name).toBe('Vex');
  });

  it('deleting the new account leaves the old player’s words', async () => {
    const scene = await handed();
    await write(scene, scene.other, 'Private-newer');
    await deleteAccount(scene.other);
    expect(await stored(scene)).toEqual(['Private-notes', 'Private-request', 'Private-verdict']);
  });

  it('notes that are saved at the same moment stay their author’s, or are refused', async () => {
    const scene = await makeScene(server);
    const to = await seatOf(scene.other, scene.campaignId);
    const [, saved] = await Promise.allSettled([
      scene.gm.api.review.handOver({ characterId: scene.characterId, to }),
      write(scene, scene.owner, 'Private-late'),
    ]);
    expect(wordsIn(await viewOf(scene, scene.other))).toEqual([]);
    expect(await stored(scene)).toEqual(saved.status === 'fulfilled' ? ['Private-late'] : []);
  });

  it('merging the two players’ seats joins their notes', async () => {
    const scene = await handed();
    await write(scene, scene.other, 'Private-newer');
    await scene.other.api.invite.accept(
      await scene.gm.api.invite.createForSeat(await memberInput(scene, scene.owner)),
    );
    expect(await viewOf(scene, scene.other)).toMatchObject({
      notes: 'Private-newer\n\nPrivate-notes',
      earlierNotes: [],
    });
  });
});

describe('a GM who builds a character for a player', () => {
  async function built() {
    const campaign = await makeCampaign(server);
    const { characterId } = await (
      await makeCharacter(campaign, campaign.gm)
    ).send('write', { notes: 'Private-story' });
    const scene = { ...campaign, characterId };
    await handTo(scene, scene.owner);
    const [authorId, to] = [
      await seatOf(scene.gm, scene.campaignId),
      await seatOf(scene.owner, scene.campaignId),
    ];
    return { ...scene, give: () => scene.gm.api.review.giveNotes({ characterId, authorId, to }) };
  }

  it('chooses whether to give the notes, which then follow the player’s own, once', async () => {
    const scene = await built();
    expect((await write(scene, scene.owner, 'Mine')).character.notes).toBe('Mine');
    await scene.give();
    await scene.give();
    expect((await viewOf(scene, scene.owner)).notes).toBe('Mine\n\nPrivate-story');
    expect((await viewOf(scene, scene.gm)).earlierNotes).toEqual([]);
  });

  it('is refused if they would not fit, or the character has gone to someone else', async () => {
    const scene = await built();
    await write(scene, scene.owner, 'x'.repeat(LIMITS.text));
    expect(await refusalOf(server, scene.give)).toContain('longer than 10,000 characters');
    await handTo(scene, scene.other);
    expect(await refusalOf(server, scene.give)).toContain('handed to someone else');
  });

  it('cannot give away a player’s notes', async () => {
    const { gm, other, campaignId, characterId, oldSeat } = await handed();
    const input = { characterId, authorId: oldSeat, to: await seatOf(other, campaignId) };
    expect(await codeOf(gm.api.review.giveNotes(input))).toBe('FORBIDDEN');
  });
});

describe('what version 0.1.0 stored', () => {
  /** Runs the migration's statements on one table, whose rows have been put as that version left them. */
  async function migrate(table) {
    const { sql } = shippedMigrations(server.db.dialect)[1];
    const statements = sql.split('\n-- Data\n')[1].match(new RegExp(`^UPDATE "${table}"[^;]+`, 'gm'));
    for (const statement of statements) await server.db.$executeRawUnsafe(statement);
  }

  async function released(builder, ...players) {
    const campaign = await makeCampaign(server);
    const scene = {
      ...campaign,
      characterId: (await makeCharacter(campaign, campaign[builder])).characterId,
    };
    for (const player of players) await handTo(scene, scene[player]);
    await server.db.text.deleteMany();
    await server.db.text.create({ data: { ledgerId: scene.characterId, id: 'notes', value: 'Private-old' } });
    await migrate('Text');
    return scene;
  }

  it.each([
    ['a player’s character', ['owner', 'other']],
    ['a GM’s character, by way of another player', ['gm', 'owner', 'other']],
  ])('keeps the notes of %s that was handed over for the GM, who can give them back', async (_, holders) => {
    const scene = await released(...holders);
    const { gm, owner, other, campaignId, characterId } = scene;
    expect(wordsIn([await viewOf(scene, other), await dataFile(other), await dataFile(owner)])).toEqual([]);
    expect((await viewOf(scene, gm)).earlierNotes).toEqual([{ authorId: null, text: 'Private-old' }]);
    await gm.api.review.giveNotes({ characterId, authorId: null, to: await seatOf(other, campaignId) });
    expect((await viewOf(scene, other)).notes).toBe('Private-old');
  });

  it.each([
    ['was never handed over', ['owner']],
    ['its GM built and handed over', ['gm', 'owner']],
  ])('leaves a player the notes of a character that %s', async (_, holders) => {
    const scene = await released(...holders);
    expect((await viewOf(scene, scene.owner)).notes).toBe('Private-old');
  });

  it('erases notes of no known author with the account of anyone who played the character, and no other', async () => {
    const scene = await released('gm', 'owner', 'other');
    const bystander = await makeUser(server);
    await bystander.api.invite.accept({ token: scene.token });
    await deleteAccount(bystander);
    expect(await stored(scene)).toEqual(['Private-old']);
    await deleteAccount(scene.owner);
    expect(await stored(scene)).toEqual([]);
  });

  it('counts the attempts of seats that were merged as one run', async () => {
    const scene = await makeScene(server);
    const { gm, owner, other, campaignId } = scene;
    await makeCharacter(scene, owner);
    const { characterId: handed } = await makeCharacter(scene, other);
    await handTo({ ...scene, characterId: handed }, gm);
    const { characterId } = await makeCharacter(scene, other, 'rolled');
    const openerId = await seatOf(other, campaignId);
    await other.api.invite.accept(await gm.api.invite.createForSeat(await memberInput(scene, owner)));
    for (const [place, id] of [handed, characterId].entries())
      await server.db.character.update({ where: { id }, data: { openerId, attempt: place + 1 } });
    await migrate('Character');
    const { attempts } = await gm.api.attempts.get({ characterId });
    expect(attempts).toEqual({ number: 4, started: 4, abandoned: 0, retired: 0, undecided: 3 });
  });
});
