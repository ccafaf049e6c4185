import { afterEach, describe, expect, it, vi } from 'vitest';
import { PARTY } from '@/lib/engine/play/move';
import { changed, changing } from '@/lib/kit';
import { auditExcerpt } from '@/lib/ledger/audit';
import { LIMITS } from '@/lib/limits';
import { health } from '@/lib/systems/hardnova/health';
import { play as rules } from '@/lib/systems/hardnova/play';
import { changingNothing, refusalOf } from '../support/checks';
import { change, changeInput, tracksOf } from '../support/condition';
import { makeMove, moveInput } from '../support/moves';
import { makeCharacter, makeScene } from '../support/play';
import { codeOf, heardBy } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();
afterEach(() => vi.restoreAllMocks());

const injury = (amount = 1) => ({ track: 'health/injury', amount });
const injuryOf = async (scene) => (await tracksOf(scene.gm, scene)).Injury;
const undo = ({ api }, { campaignId }, { id }) => api.condition.undo({ campaignId, playId: id });
const logOf = async ({ api }, { campaignId }) => (await api.condition.log({ campaignId })).items;
const approved = () => makeScene(server, 'approved');

describe('a change', () => {
  it('keeps HardNova’s two tracks within their five boxes', async () => {
    const scene = await approved();
    const { owner } = scene;
    expect(await change(owner, scene, 'raise', injury(4))).toMatchObject({ result: 'Injury 0 → 4' });
    expect(await tracksOf(owner, scene)).toEqual({ Fatigue: 0, Injury: 4 });
    const { sections } = (await scene.character.reload()).view.sheet;
    expect(sections.at(-1).items.map(({ value }) => value)).toEqual([undefined, 4]);
    const refusal = (...given) => refusalOf(server, () => change(owner, scene, ...given));
    expect(await refusal('raise', injury(2))).toBe('The Injury track has only 5 boxes.');
    expect(await refusal('lower', injury(5))).toBe('Injury cannot go below 0.');
    expect(await refusal('lower', injury(-1))).toContain('Amount is a whole number from 1');
    expect(await refusal('task')).toContain('is not open now.');
  });

  it('counts from every device that sends one at once, for as long as there is room', async () => {
    const scene = await approved();
    const senders = [scene.owner, scene.gm, scene.owner, scene.gm, scene.owner, scene.gm, scene.owner];
    const outcomes = await Promise.allSettled(
      senders.map((person) => change(person, scene, 'raise', injury())),
    );
    expect(outcomes.map(({ value, reason }) => value?.result ?? reason.message).sort()).toEqual([
      ...[0, 1, 2, 3, 4].map((was) => `Injury ${was} → ${was + 1}`),
      ...Array(2).fill('The Injury track has only 5 boxes.'),
    ]);
    expect(await injuryOf(scene)).toBe(5);
  });

  it('counts once when it is sent twice, even at once, or after its undo', async () => {
    const scene = await approved();
    const input = changeInput(scene, 'raise', injury(3));
    const send = () => scene.owner.api.condition.change(input);
    const [first, second] = await Promise.all([send(), send()]);
    expect(second).toEqual(first);
    expect(await injuryOf(scene)).toBe(3);
    await undo(scene.owner, scene, first.line);
    await changingNothing(server, send);
  });

  it('is in the GM’s log, and not in the feed, another player’s log or the way of a roll', async () => {
    const scene = await approved();
    const { campaignId, gm, owner, other, characterId } = scene;
    const roll = await moveInput(owner, campaignId, 'plain', { notation: '2d6' });
    let heardByOther;
    const heard = await heardBy(gm, async () => {
      heardByOther = await heardBy(other, () => change(owner, scene, 'raise', injury()));
    });
    expect([heard, heardByOther]).toEqual([[{ scope: 'condition', campaignId, characterId }], []]);
    expect((await owner.api.play.make(roll)).stale).toBeUndefined();
    expect((await gm.api.play.feed({ campaignId })).items.map(({ title }) => title)).toEqual(['2d6']);
    expect(await logOf(gm, scene)).toMatchObject([{ result: 'Injury 0 → 1', undoable: true }]);
    expect(await logOf(other, scene)).toEqual([]);
    expect((await other.api.condition.party({ campaignId })).characters).toEqual([]);
  });

  it('to a hidden NPC is for GMs alone', async () => {
    const scene = await approved();
    const { campaignId, gm, owner, characterId } = scene;
    const { id: ownerId } = (await gm.api.campaign.get({ campaignId })).me;
    await server.db.character.update({ where: { id: characterId }, data: { npc: 'hidden', ownerId } });
    let line;
    expect(await heardBy(owner, async () => (line = await change(gm, scene, 'raise', injury())))).toEqual([]);
    expect(await logOf(owner, scene)).toEqual([]);
    expect(await codeOf(undo(owner, scene, line))).toBe('NOT_FOUND');
    const shown = async ({ api }) => (await api.condition.party({ campaignId })).characters.length;
    expect([await shown(gm), await shown(owner)]).toEqual([1, 0]);
  });

  it('leaves the character’s ledger alone, and is in its file as unverified', async () => {
    const scene = await approved();
    const fileOf = () => scene.owner.api.character.file({ characterId: scene.characterId });
    const before = await fileOf();
    await change(scene.owner, scene, 'raise', injury(2));
    const { condition, ...rest } = await fileOf();
    expect(rest).toEqual(before);
    expect(condition).toMatchObject({ verified: false, totals: { 'health/injury': 2 } });
    expect(condition.tracks).toContainEqual({ id: 'health/injury', name: 'Injury', value: 2, max: 5 });
  });

  it('goes in a chain of its own, which is continued when it is full', async () => {
    const scene = await approved();
    const limit = LIMITS.playerEntries;
    const line = await change(scene.owner, scene, 'raise', injury());
    LIMITS.playerEntries = 3;
    await change(scene.owner, scene, 'raise', injury()).finally(() => (LIMITS.playerEntries = limit));
    await undo(scene.owner, scene, line);
    const ledgers = await server.db.playLedger.findMany({
      where: { quick: true, member: { campaignId: scene.campaignId } },
      orderBy: { part: 'asc' },
      include: { ledger: { include: { entries: { orderBy: { seq: 'asc' } } } } },
    });
    const chains = ledgers.map(({ ledger }) => ledger.entries.map(({ json }) => JSON.parse(json)));
    expect(chains.map((chain) => chain.map(({ kind }) => kind))).toEqual([
      ['open-play', 'move', 'undo-move'],
      ['open-play', 'move'],
    ]);
    expect(chains.map((chain) => auditExcerpt(chain))).toEqual([undefined, undefined]);
  });

  it('waits for approval', async () => {
    const scene = await makeScene(server, 'submitted');
    expect(await scene.owner.api.condition.get({ characterId: scene.characterId })).toBeNull();
    expect(await refusalOf(server, () => change(scene.owner, scene, 'raise', injury()))).toContain(
      'approved',
    );
  });
});

describe('an undo', () => {
  it('takes back one change and no other, once, and stays in the log', async () => {
    const scene = await approved();
    const { owner, gm } = scene;
    const first = await change(owner, scene, 'raise', injury(2));
    const gms = await change(gm, scene, 'raise', injury());
    expect(await codeOf(undo(owner, scene, gms))).toBe('FORBIDDEN');
    await Promise.all([undo(owner, scene, first), undo(gm, scene, first)]);
    expect(await injuryOf(scene)).toBe(1);
    expect((await logOf(owner, scene)).map(({ undoneBy, undoable }) => [!!undoneBy, undoable])).toEqual([
      [false, false],
      [true, false],
    ]);
  });

  it('is refused where it would leave something impossible', async () => {
    const scene = await approved();
    const hurt = await change(scene.owner, scene, 'raise', injury(2));
    await change(scene.owner, scene, 'lower', injury());
    expect(await refusalOf(server, () => undo(scene.owner, scene, hurt))).toBe(
      'That cannot be taken back while later changes depend on it. Injury cannot go below 0.',
    );
  });

  it('is not for a roll, whose rejection is judged in the same way', async () => {
    const scene = await approved();
    const { campaignId, gm, owner, characterId: actorId } = scene;
    const wound = [{ character: actorId, id: 'health/injury', amount: 2, words: 'Hurt' }];
    const fall = {
      id: 'fall',
      fields: [],
      plan: () => ({ title: 'Fall', dice: [6], read: () => changed(wound) }),
    };
    vi.spyOn(rules, 'sheetMoves').mockReturnValue([fall]);
    const roll = await makeMove(owner, campaignId, 'fall', {}, { actorId });
    expect(await refusalOf(server, () => undo(owner, scene, roll))).toContain('A roll cannot be undone.');
    const healed = await change(owner, scene, 'lower', injury());
    const reject = () => gm.api.play.reject({ campaignId, playId: roll.id, reason: 'No' });
    expect(await refusalOf(server, reject)).toContain('Injury cannot go below 0.');
    await undo(owner, scene, healed);
    await reject();
    expect(await injuryOf(scene)).toBe(0);
  });
});

describe('a move that changes several holders', () => {
  /** Each character starts with one coin, which can go to the other or the party, and be taken from the party. */
  async function withCoins() {
    const scene = await approved();
    const { characterId } = await makeCharacter(scene, scene.other, 'approved');
    const second = { ...scene, characterId };
    const pass = (id, from, to) => ({
      id,
      fields: [],
      title: id,
      everyone: id === 'stash',
      plan: () =>
        changing(id, [
          { character: from, id: 'coins', amount: -1, words: 'A coin' },
          { character: to, id: 'coins', amount: 1, words: '' },
        ]),
    });
    vi.spyOn(health, 'tracks').mockReturnValue([{ id: 'coins', name: 'Coins', start: 1 }]);
    health.moves = ({ id }, [other]) => [
      pass('give', id, other?.id),
      pass('stash', id, PARTY),
      pass('take', PARTY, id),
    ];
    const coins = async () => [
      (await tracksOf(scene.gm, scene)).Coins,
      (await tracksOf(scene.gm, second)).Coins,
    ];
    return { scene, second, coins };
  }
  afterEach(() => delete health.moves);

  it('is never lost or doubled, by a race or by an undo', async () => {
    const { scene, second, coins } = await withCoins();
    const { owner, other, gm } = scene;
    const race = await Promise.allSettled([owner, gm].map((person) => change(person, scene, 'give')));
    const gifts = race.flatMap(({ value }) => value ?? []);
    expect([gifts.length, await coins()]).toEqual([1, [0, 2]]);
    expect(await logOf(other, scene)).toMatchObject([{ title: 'give', undoable: false }]);
    await change(other, second, 'lower', { track: 'coins', amount: 2 });
    expect(await refusalOf(server, () => undo(gm, scene, gifts[0]))).toContain('Coins cannot go below 0.');
  });

  it('lets only one of two take the party’s last', async () => {
    const { scene, second, coins } = await withCoins();
    const stashed = await change(scene.owner, scene, 'stash');
    const race = await Promise.allSettled([
      change(scene.owner, scene, 'take'),
      change(scene.other, second, 'take'),
    ]);
    expect(race.flatMap(({ reason }) => reason?.message ?? [])).toEqual(['The party no longer has that.']);
    const [mine, theirs] = await coins();
    expect(mine + theirs).toBe(2);
    expect(await refusalOf(server, () => undo(scene.owner, scene, stashed))).toContain('no longer has that');
  });

  it('can be the GM’s for everyone, made and undone as one', async () => {
    const { scene, coins } = await withCoins();
    const line = await change(scene.gm, { campaignId: scene.campaignId }, 'stash');
    expect(await coins()).toEqual([0, 0]);
    await undo(scene.gm, scene, line);
    expect(await coins()).toEqual([1, 1]);
  });
});
