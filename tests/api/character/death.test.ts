import { describe, expect, it } from 'vitest';
import { attemptsInFull, hasOthers } from '@/lib/views/attempts';
import { check } from '@/tests/engine/support/forge';
import { get } from '@/tests/exports/support/routes';
import { DEADLY } from '@/tests/language/deadly';
import { connect, mockChannel } from '../support/channel';
import { refusalOf, stalenessOf } from '../support/checks';
import { makeCampaign } from '../support/people';
import { Playing } from '../support/play';
import { testServer } from '../support/server';

const server = testServer();
const channel = mockChannel(server);

const makeTable = (policy = {}, houseRules = {}) =>
  makeCampaign(server, { system: 'custom', game: DEADLY, policy, houseRules });

const begin = ({ campaignId, owner }, player = owner) => Playing.start(player, campaignId);
const die = async (table, player) => (await begin(table, player)).rollShowing(1);
const survive = async (table, player) => (await begin(table, player)).rollShowing(6);

describe('a life that ends in death', () => {
  it('is complete, ends on its last line, and can be named, exported and verified', async () => {
    const table = await makeTable();
    const dead = await die(table);
    expect(dead.view).toMatchObject({ status: 'draft', dead: true, complete: true, turn: undefined });
    expect(dead.view.story.at(-1).sentences.at(-1)).toBe('Was lost with all hands.');
    await dead.send('write', { name: 'Jo' });
    const { characterId } = dead;
    const text = await (
      await get(server, table.owner, 'sheet', { id: characterId, format: 'markdown' })
    ).text();
    expect(text).toContain('Died in service, before play began.');
    expect(text).toContain('lost with all hands.');
    const file = await table.owner.api.character.file({ characterId });
    expect(file.values.dead).toBe(true);
    expect(check(file).result).toBe('verified');
  });

  it('cannot be submitted, abandoned or adjusted', async () => {
    const table = await makeTable({ mode: 'trust' });
    const { characterId } = await die(table);
    const { owner, gm } = table;
    const refusal = await refusalOf(server, () => owner.api.character.submit({ characterId }));
    expect(refusal).toContain('cannot be submitted');
    expect(await stalenessOf(server, () => owner.api.character.abandon({ characterId }))).toContain('died');
    const adjust = () => gm.api.review.adjust({ characterId, id: 'age', value: 30, reason: 'Older' });
    expect(await stalenessOf(server, adjust)).toContain('died');
  });

  it('stays in the GM’s list and audit, and leaves the party and its player’s inbox', async () => {
    const table = await makeTable();
    const { campaignId, gm, owner } = table;
    const { characterId: id } = await die(table);
    expect((await gm.api.character.list({ campaignId })).items).toMatchObject([{ id, dead: true }]);
    expect((await gm.api.audit.rolls({ campaignId })).items).toMatchObject([{ ledgerId: id, seq: 1 }]);
    expect((await gm.api.campaign.party({ campaignId })).sheets).toEqual([]);
    const { me } = await owner.api.campaign.get({ campaignId });
    const { underWay, without } = await gm.api.campaign.progress({ campaignId });
    expect(underWay).toEqual([]);
    expect(without).toContain(me.id);
    expect((await owner.api.inbox.counts()).turns).toBe(0);
  });

  it('lives again when the GM rejects the fatal roll', async () => {
    const table = await makeTable();
    const dead = await die(table);
    await table.gm.api.review.rejectRoll({ ...dead.verdictInput('roll'), reason: 'Cocked die' });
    expect((await dead.reload()).view).toMatchObject({ dead: undefined, turn: { step: 'survival' } });
    await (await (await dead.rollShowing(6)).answer('pay')).send('submit');
    const { items } = await table.gm.api.character.list({ campaignId: table.campaignId });
    expect(items).toMatchObject([{ status: 'submitted', dead: false }]);
  });
});

describe('attempts', () => {
  const ONE = { maxAttempts: 1, maxCharacters: 1, mulligans: 1 };

  it('are not used up by deaths, which the GM sees counted apart from those dropped', async () => {
    const table = await makeTable(ONE);
    const { campaignId, gm, owner } = table;
    await die(table);
    await die(table);
    const { characterId } = await survive(table);
    const { attempts } = await gm.api.attempts.get({ characterId });
    expect(attempts).toEqual({ number: 3, started: 3, abandoned: 0, retired: 0, undecided: 0, died: 2 });
    expect(hasOthers(attempts)).toBe(false);
    expect(attemptsInFull(attempts)).toContain('The others: 2 died in service.');
    const { me } = await owner.api.campaign.get({ campaignId });
    const { members } = await gm.api.member.list({ campaignId });
    expect(members.find(({ id }) => id === me.id)).toMatchObject({ dropped: 0, died: 2 });
    await expect(begin(table)).rejects.toThrow('you have none left');
  });

  it('that were dropped are not forgotten for a death', async () => {
    const table = await makeTable({ maxAttempts: 2 });
    await (await begin(table)).send('abandon');
    await die(table);
    const third = await begin(table);
    const { attempts } = await table.gm.api.attempts.get({ characterId: third.characterId });
    expect(attempts).toMatchObject({ abandoned: 1, died: 1 });
    await third.send('abandon');
    await expect(begin(table)).rejects.toThrow('you have none left');
  });

  it('cannot be doubled by taking a death back once another has been started', async () => {
    const table = await makeTable(ONE);
    const first = await (await survive(table)).answer('refuse');
    await first.send('undo', { target: first.view.undo.seq });
    expect(first.view.dead).toBeUndefined();
    await first.answer('refuse');
    const second = await die(table);
    await begin(table);
    const said = 'only your GM can bring it back';
    await expect(first.send('undo', { target: first.view.undo.seq })).rejects.toThrow(said);
    await expect(second.send('mulligan', second.verdictInput('roll'))).rejects.toThrow(said);
    await table.gm.api.review.rejectRoll({ ...second.verdictInput('roll'), reason: 'Mercy' });
    expect((await second.reload()).view.dead).toBeUndefined();
  });
});

describe('the table', () => {
  it('does not wait for the dead', async () => {
    const table = await makeTable({ holdChapters: true });
    const behind = await begin(table, table.other);
    const ahead = await survive(table);
    await expect(ahead.answer('pay')).rejects.toThrow('holding everyone');
    await behind.rollShowing(1);
    expect((await ahead.answer('pay')).view.complete).toBe(true);
  });

  it('shows a death until its player has started another', async () => {
    const table = await makeTable({ openTable: true });
    const lives = async () => (await table.other.api.crew.get({ campaignId: table.campaignId })).lives;
    await die(table);
    const [life] = await lives();
    expect(life).toMatchObject({ dead: true, chapter: null });
    expect(life.moments.at(-1)).toMatchObject({ tone: 'disaster', story: ['Was lost with all hands.'] });
    const { characterId } = await begin(table);
    expect((await lives()).map((each) => each.characterId)).toEqual([characterId]);
  });

  it('is told on Discord of the death, once, and of a return to life', async () => {
    const table = await makeTable();
    await connect(table);
    const dead = await die(table);
    await table.gm.api.review.approveRolls({ characterId: dead.characterId, targets: dead.view.waiting });
    await table.gm.api.review.rejectRoll({ ...dead.verdictInput('roll'), reason: 'Mercy' });
    const told = async () => (await channel.messages()).join('\n');
    await expect.poll(told).toContain('The character is alive again.');
    expect((await told()).match(/\*\*Died in service\.\*\* Was lost with all hands/g)).toHaveLength(1);
  });
});

describe('NPCs', () => {
  const make = ({ gm, campaignId }, count) =>
    gm.api.npc.make({ campaignId, order: crypto.randomUUID(), count, wishes: {} });

  it('are all alive', async () => {
    const table = await makeTable();
    const { ids } = await make(table, 12);
    for (const characterId of ids) {
      const { values } = await table.gm.api.character.file({ characterId });
      expect(values).toEqual({ age: 22, 'skills.pilot': 1 });
    }
    expect(ids).toHaveLength(12);
  });

  it('are refused, with the reason, where nobody lives', async () => {
    await expect(make(await makeTable({}, { doomed: true }), 1)).rejects.toThrow(
      'Only 0 of 2,000 lives ended alive',
    );
  });
});
