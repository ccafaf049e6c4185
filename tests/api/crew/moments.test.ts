import { afterEach, describe, expect, it, vi } from 'vitest';
import { SYSTEMS } from '@/lib/systems';
import { makeCampaign, makeUser } from '../support/people';
import { makeCharacter, Playing } from '../support/play';
import { heardBy, memberInput, seatOf } from '../support/seats';
import { testServer } from '../support/server';
import { asJson, OPEN, openPage, openScene, soon } from './support';

const server = testServer();
afterEach(() => vi.restoreAllMocks());

const stored = async ({ gm, campaignId }) => asJson(await gm.api.crew.get({ campaignId }));

it('shows another player a roll with its dice, and where the life has got to', async () => {
  const { other, owner, campaignId, character, characterId } = await openScene(server);
  await character.send('write', { name: 'Vex' });
  const [life, ...rest] = (await other.api.crew.get({ campaignId })).lives;
  expect(rest).toEqual([]);
  const ownerId = await seatOf(owner, campaignId);
  expect(life).toMatchObject({ characterId, ownerId, name: 'Vex', status: 'draft' });
  expect(life.chapter.title).toBe('Early Education');
  const roll = { source: 'roll', dice: [6], faces: [4], total: 4 };
  expect(life.moments.at(-1)).toMatchObject({ seq: 4, roll, tone: 'plain', reactions: {} });
});

it.each(SYSTEMS.map(({ id }) => id))(
  'keeps a page up to date through a %s life by news alone',
  async (system) => {
    const scene = await makeCampaign(server, { ...OPEN, system });
    const page = await openPage(scene.other, scene.campaignId);
    const character = await Playing.start(scene.owner, scene.campaignId);
    while (character.view.turn) {
      await character.next();
      expect(await page.crew()).toEqual(await stored(scene));
      // A death gives its player an attempt back, which is news of the whole campaign.
      if (character.view.dead) page.calls.length = 0;
    }
    await character.send('write', { name: 'Vex' });
    // In some games the dice can kill, and such a life is never submitted.
    const ending = character.view.dead ? { status: 'draft', dead: true } : { status: 'submitted' };
    if (!character.view.dead) await character.send('submit');
    const [life] = (await page.crew()).lives;
    expect(life).toMatchObject({ name: 'Vex', chapter: null, ...ending });
    expect(life.moments.some(({ story }) => story.length > 0)).toBe(true);
    const faces = life.moments.flatMap(({ roll }) => (roll ? [roll.faces] : []));
    const rolled = character.ofKind('roll').map((entry) => entry.faces);
    // A long life shows only its latest moments.
    expect(faces).toEqual(life.moments.length < 80 ? rolled : rolled.slice(-faces.length));
    expect(page.calls).toEqual([]);
  },
);

describe('at a table of eight, a roll', () => {
  async function seat(players, openSheets) {
    const scene = await makeCampaign(server, { policy: { openTable: true, openSheets } });
    const people = [scene.owner, scene.other];
    while (people.length < players) {
      people.push(await makeUser(server));
      await people.at(-1).api.invite.accept({ token: scene.token });
    }
    const lives = [];
    for (const person of people) lives.push(await makeCharacter(scene, person, 'child'));
    const pages = [];
    for (const { player, characterId } of lives.slice(1))
      pages.push(await openPage(player, scene.campaignId, characterId));
    return { roller: lives[0], pages };
  }

  /** Every statement that reads, whether it goes through Prisma's client or past it. */
  async function readsDuring(happen) {
    const { db } = server;
    const finders = ['findMany', 'findFirst', 'findUnique', 'findUniqueOrThrow'];
    const models = ['character', 'ledger', 'entry', 'text', 'member', 'reaction'];
    const kept = Object.fromEntries(models.map((name) => [name, db[name]]));
    const rows = vi.spyOn(db.direct, 'rows');
    let reads = 0;
    const counting = (model, name) => (finders.includes(name) && reads++, model[name]);
    for (const name of models) db[name] = new Proxy(kept[name], { get: counting });
    await happen().finally(() => Object.assign(db, kept));
    reads += rows.mock.calls.length;
    rows.mockRestore();
    return reads;
  }

  it.each([false, true])(
    'reaches the other seven with no call from any, when open sheets is %s',
    async (sheets) => {
      const reads = [];
      for (const players of [2, 8]) {
        const { roller, pages } = await seat(players, sheets);
        const crews = () => Promise.all(pages.map((page) => page.crew()));
        reads.push(await readsDuring(() => roller.roll().then(crews)));
        for (const { lives } of await crews()) {
          const { moments } = lives.find(({ characterId }) => characterId === roller.characterId);
          expect(moments.at(-1).roll.faces).toEqual(roller.ofKind('roll')[0].faces);
        }
        expect(pages.flatMap(({ calls }) => calls)).toEqual([]);
      }
      expect(reads[0]).toBeGreaterThan(0);
      expect(reads[1]).toBe(reads[0]);
    },
  );
});

describe('a page', () => {
  async function watching() {
    const scene = await openScene(server);
    return { ...scene, page: await openPage(scene.other, scene.campaignId) };
  }

  it('reads the crew again if it has missed some news, and ignores news that is old', async () => {
    const { page, character, ...scene } = await watching();
    page.deaf = true;
    await character.next();
    const missed = page.heard.at(-1);
    page.deaf = false;
    await character.next();
    expect(await page.crew()).toEqual(await stored(scene));
    page.hear(missed);
    expect(await page.crew()).toEqual(await stored(scene));
    expect(page.calls).toEqual(['crew.get']);
  });

  it('loses no roll that lands while it is reading', async () => {
    const { page, character, campaignId, gm } = await watching();
    let resolve;
    const promise = new Promise((open) => (resolve = open));
    page.beforeReply = vi.fn(() => promise);
    page.hear({ scope: 'crew', campaignId });
    await soon(() => expect(page.beforeReply).toHaveBeenCalled());
    await character.next();
    resolve();
    expect(await page.crew()).toEqual(await stored({ gm, campaignId }));
    expect(page.calls).toEqual(['crew.get']);
  });

  it.each([
    ['is given up', ({ character }) => character.send('abandon')],
    ['has lost its player', ({ owner, campaignId }) => owner.api.member.leave({ campaignId })],
    [
      'is now a GM’s',
      async (scene) =>
        scene.gm.api.member.setRole({ ...(await memberInput(scene, scene.owner)), role: 'gm' }),
    ],
  ])('drops a life that %s', async (_, happen) => {
    const scene = await watching();
    expect((await scene.page.crew()).lives).toHaveLength(1);
    await happen(scene);
    expect((await scene.page.crew()).lives).toEqual([]);
  });

  it('still has the crew once its own player is approved', async () => {
    const scene = await openScene(server, 'approved');
    const page = await openPage(scene.owner, scene.campaignId, scene.characterId);
    await makeCharacter(scene, scene.other, 'rolled');
    expect((await page.crew()).lives.map(({ status }) => status)).toEqual(['draft', 'approved']);
  });
});

it('says only that a life has changed, if the change is too large for a notification', async () => {
  const { character, other, campaignId, characterId } = await openScene(server, 'child');
  // Stands in for a GM's table with very long rows.
  await server.db.text.create({ data: { ledgerId: characterId, id: 'name', value: 'é'.repeat(4_000) } });
  const page = await openPage(other, campaignId);
  expect(await heardBy(other, () => character.roll())).toEqual([
    { scope: 'crew', campaignId, about: characterId },
  ]);
  expect((await page.crew()).lives[0].moments.at(-1).seq).toBe(4);
});
