import { describe, expect, it } from 'vitest';
import { commitmentTo } from '@/lib/dice/roll';
import { toFile } from '@/lib/engine/character/perform';
import { pin } from '@/lib/engine/system';
import { autoplay } from '@/lib/lab/autoplay';
import { link } from '@/lib/ledger/chain';
import { LIMITS } from '@/lib/limits';
import { SYSTEMS } from '@/lib/systems';
import { hardnova } from '@/lib/systems/hardnova';
import { verify } from '@/lib/verifier';
import { THROTTLES } from '@/server/throttle';
import { keyOf } from '../../engine/support/ledger';
import { accept, broughtIn, elsewhere, releasedFile } from '../support/carry';
import { errorOf, refusalOf } from '../support/checks';
import { makeCampaign } from '../support/people';
import { makeScene } from '../support/play';
import { seatOf } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const STAMP = { at: '2020-01-01T00:00:00.000Z', by: 'cli' };

const rolled = (seed, game = pin(hardnova), stamp = STAMP) => toFile(autoplay(game, seed, stamp), {});

const fileOf = ({ player, characterId }) => player.api.character.file({ characterId });

/** The released HardNova file, with an edit. */
function altered(edit) {
  const file = releasedFile('hardnova');
  return edit(file) ?? file;
}

/** Adds entries that are always legal, until the ledger is this long. */
function padded(file, length) {
  const ledger = [...file.ledger];
  while (ledger.length < length)
    ledger.push(link(ledger.at(-1), { kind: 'rekey', commit: commitmentTo(keyOf(ledger.length)) }, STAMP));
  return { ...file, ledger };
}

describe('a file', () => {
  it.each(SYSTEMS.filter(({ id }) => ['hardnova', 'micronauts', 'novarion', 'universe'].includes(id)))(
    'of the released $name comes in on its own revision, and still verifies',
    async (system) => {
      const scene = await makeCampaign(server, { system: system.id });
      const file = releasedFile(system.id);
      const copy = await accept(scene, await broughtIn(scene, file));
      expect(copy.view.name).toBe(file.texts.name ?? '');
      const now = await fileOf(copy);
      expect(now).toMatchObject({ version: 2, rules: file.rules, values: file.values });
      expect(now.ledger.slice(0, -2)).toEqual(file.ledger);
      expect(verify(now, SYSTEMS).result).toBe('verified');
      const { origin, source, wasApproved, revision } = await scene.gm.api.carry.report(
        copy.verdictInput('bring'),
      );
      expect([origin, source, wasApproved]).toEqual(['file', undefined, true]);
      expect(revision).toEqual(
        system.revision > 1 ? { own: 1, campaign: system.revision, tables: expect.any(Array) } : undefined,
      );
    },
  );

  it('from the command line is reported as that, and stays so in a further campaign', async () => {
    const scene = await makeCampaign(server);
    const copy = await accept(scene, await broughtIn(scene, rolled('one')));
    expect(await scene.gm.api.carry.report(copy.verdictInput('bring'))).toMatchObject({
      wasApproved: false,
      history: [expect.stringContaining('command line')],
      houseRules: [],
      tables: { lines: [] },
    });
    const further = await broughtIn({ ...scene, ...(await elsewhere(scene, scene.owner)) }, copy);
    expect(further.view.brought).toMatch(
      /^Brought in from another campaign.* from a file\. It began on the command line/,
    );
    const { source } = await scene.outsider.api.carry.report(further.verdictInput('bring'));
    expect(source).toMatchObject({ campaign: 'Rim', approvedBy: 'Gail' });
  });

  it('that names this campaign’s GM throughout is not taken for that GM’s', async () => {
    const scene = await makeCampaign(server);
    const by = await seatOf(scene.gm, scene.campaignId);
    const { view } = await broughtIn(scene, rolled('one', undefined, { ...STAMP, by }));
    expect(view.ledger[1].by).toBe(by);
    expect(JSON.stringify(view.log)).not.toContain(by);
    expect((await scene.gm.api.audit.rolls({ campaignId: scene.campaignId, player: by })).items).toEqual([]);
  });

  it('keeps the rules that it was moved from, and rolls here once a move sends it back', async () => {
    const there = await makeScene(server, 'approved');
    async function move({ gm, campaignId }, characterId) {
      const { rulesHash: rules } = await gm.api.campaign.get({ campaignId });
      await gm.api.review.repin({ characterId, rules });
    }
    await there.gm.api.campaign.update({ campaignId: there.campaignId, houseRules: { connections: true } });
    await move(there, there.characterId);
    const scene = await makeCampaign(server, { houseRules: { 'heroic-skills': 10 } });
    const copy = await accept(scene, await broughtIn(scene, await fileOf(there.character)));
    await there.gm.api.campaign.delete({ campaignId: there.campaignId, name: 'Rim' });
    await move(scene, copy.characterId);
    expect((await copy.reload()).view).toMatchObject({ status: 'draft', waiting: [], mulliganable: [] });
    const strike = () => scene.gm.api.review.rejectRoll({ ...copy.verdictInput('roll'), reason: 'No' });
    expect(await refusalOf(server, strike)).toContain('cannot be judged here');
    await (await copy.playTo()).send('submit');
    const file = await fileOf(copy);
    expect(file.earlierRules).toHaveLength(2);
    expect(verify(file, SYSTEMS).result).toBe('verified');
    expect(await server.db.formerPin.count({ where: { characterId: copy.characterId } })).toBe(2);
  });

  it('of 8,000 entries comes in while other calls are answered, and one more is too many', async () => {
    const scene = await makeCampaign(server);
    const file = padded(rolled('long'), 8_001);
    expect((await errorOf(broughtIn(scene, file))).message).toContain('at most 8,000 entries');
    let turns = 0;
    const timer = setInterval(() => turns++);
    const longest = { ...file, ledger: file.ledger.slice(0, -1) };
    await scene.owner.api.carry
      .fromFile({ campaignId: scene.campaignId, file: longest })
      .finally(() => clearInterval(timer));
    expect(turns).toBeGreaterThan(10);
    await scene.gm.api.campaign.delete({ campaignId: scene.campaignId, name: 'Rim' });
  });
});

describe('bad input', () => {
  function falsePack() {
    const pack = structuredClone(hardnova.pack);
    pack.tables.species.rows[0].name = 'Superhuman';
    const { system, rules } = pin(hardnova);
    return rolled('one', { system, rules: { ...rules, pack } });
  }

  const BAD = [
    [
      'another game',
      () => releasedFile('novarion'),
      'is for Novarion Sector, and this campaign plays HardNova',
    ],
    ['an unknown game', () => altered(({ rules }) => void (rules.system = 'chess')), 'is for "chess"'],
    ['no character', () => ({ name: 'Vex' }), 'not a Muster character file'],
    ['nothing', () => null, 'not a Muster character file'],
    ['a draft', () => releasedFile('hardnova', 'half-made'), 'unfinished draft'],
    ['a newer format', () => altered((file) => ({ ...file, version: 3 })), 'version 3 of the format'],
    ['an unknown revision', () => altered(({ rules }) => void (rules.revision = 99)), 'revision 99'],
    [
      'a changed face',
      () => altered(({ ledger }) => void ledger.find(({ faces }) => faces).faces[0]++),
      'fails its check at entry',
    ],
    ['a changed sheet', () => altered(({ values }) => void (values.luck = 9)), 'but replay gives nothing'],
    ['a missing entry', () => altered(({ ledger }) => void ledger.splice(2, 1)), 'at entry 2'],
    ['its approval cut off', () => altered(({ ledger }) => void ledger.pop()), 'waiting for its GM'],
    ['a house table called the book’s', falsePack, 'claims a source that is not its own'],
    ['a long name', () => altered(({ texts }) => void (texts.name = 'x'.repeat(81))), 'name is at most 80'],
    ['a NUL', () => altered(({ texts }) => void (texts.notes = 'a\0b')), 'cannot be stored'],
    ['a text that is none', () => altered(({ texts }) => void (texts.name = 7)), 'must be a string'],
    [
      'a damaged portrait',
      () => altered((file) => ({ ...file, portrait: '/9j/AAAA' })),
      'picture is damaged',
    ],
    [
      'a huge file',
      () => altered((file) => ({ ...file, more: 'x'.repeat(3.5 * 2 ** 20) })),
      'at most 3.5 MB',
    ],
  ];

  it('is refused with its cause, and costs no attempt', async () => {
    const scene = await makeCampaign(server);
    for (const [what, make, words] of BAD)
      expect((await errorOf(broughtIn(scene, make()))).message, what).toContain(words);
    expect((await scene.owner.api.campaign.get({ campaignId: scene.campaignId })).me.attempts).toBe(0);
    expect(await server.db.ledger.count({ where: { campaignId: scene.campaignId } })).toBe(0);
  });

  it('includes a ledger that would be slow to verify, whose entries are only counted', async () => {
    const scene = await makeCampaign(server);
    async function refusalFor(counts) {
      const ledger = Object.entries(counts).flatMap(([kind, count]) => Array(count).fill({ kind }));
      return (await errorOf(broughtIn(scene, { ...releasedFile('hardnova'), ledger }))).message;
    }
    expect(await refusalFor({ award: 501 })).toContain('at most 500 awards');
    expect(await refusalFor({ 'set-roll': 501, adjust: 500 })).toContain('at most 1,000 rulings');
    const many = { award: 400, adjust: 100, 'remove-adjustment': 20 };
    expect(await refusalFor({ ...many, repin: 1 })).toContain('at most 20 removals or changes of rules');
    expect(await refusalFor(many)).toContain('fails its check at entry 0');
  });

  it('includes one that runs out of time', async () => {
    const scene = await makeCampaign(server);
    const limit = LIMITS.broughtSeconds;
    LIMITS.broughtSeconds = 1e-9;
    const error = await errorOf(broughtIn(scene, rolled('slow'))).finally(
      () => (LIMITS.broughtSeconds = limit),
    );
    expect(error.message).toContain('could not be verified in');
  });

  it('includes a character that is here already, whoever sends it and however old the file', async () => {
    const scene = await makeScene(server, 'approved');
    const file = await fileOf(scene.character);
    await scene.gm.api.review.handOver({
      characterId: scene.characterId,
      to: await seatOf(scene.other, scene.campaignId),
    });
    expect(await refusalOf(server, () => broughtIn(scene, file))).toBe(
      'That character is in this campaign already.',
    );
  });

  it('includes a 21st character, and a flood', async () => {
    const scene = await makeCampaign(server);
    for (let n = 0; n < 20; n++)
      await scene.owner.api.carry.fromFile({ campaignId: scene.campaignId, file: rolled(`${n}`) });
    expect((await errorOf(broughtIn(scene, rolled('last')))).message).toContain(
      'the limit is 20 in 1 minute',
    );
    await THROTTLES.brings.clear(scene.owner.id);
    expect((await errorOf(broughtIn(scene, rolled('last')))).message).toContain('at most 20 characters');
  });
});
