import { afterEach, expect, it, vi } from 'vitest';
import { accountExport } from '@/server/features/account/export';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { beforeCommitting } from '../support/interleave';
import { makeCharacter } from '../support/play';
import { memberInput, seatOf } from '../support/seats';
import { testServer } from '../support/server';
import { openPage, openScene } from './support';

const server = testServer();
afterEach(() => vi.restoreAllMocks());

/** The owner has made the roll at entry 4, and has a page open. */
async function table(stage = 'rolled') {
  const scene = await openScene(server, stage);
  const { campaignId, characterId, owner, other } = scene;
  const page = await openPage(owner, campaignId);
  const momentIn = ({ lives }, seq) =>
    lives.find((life) => life.characterId === characterId).moments.find((moment) => moment.seq === seq);
  return {
    ...scene,
    page,
    otto: await seatOf(other, campaignId),
    react: (person, reaction, seq = 4) => person.api.crew.react({ campaignId, characterId, seq, reaction }),
    rows: () => server.db.reaction.count({ where: { characterId } }),
    /** The reactions on the page, which must be those that a new page would read. */
    async shown(seq = 4) {
      const moment = momentIn(await page.crew(), seq);
      expect(moment?.reactions).toEqual(momentIn(await owner.api.crew.get({ campaignId }), seq)?.reactions);
      return moment?.reactions;
    },
  };
}

const reject = ({ gm, characterId }, target = 4) =>
  gm.api.review.rejectRoll({ characterId, target, reason: 'Cocked' });

it('shows the others one reaction from each member, which can be changed or taken back', async () => {
  const { gm, other, otto, campaignId, react, shown, page } = await table();
  const gail = await seatOf(gm, campaignId);
  await Promise.all([react(other, 'cheer'), react(other, 'cheer'), react(gm, 'ouch')]);
  expect(await shown()).toEqual({ [otto]: 'cheer', [gail]: 'ouch' });
  await react(other, 'laugh');
  await react(gm, null);
  expect(await shown()).toEqual({ [otto]: 'laugh' });
  expect(page.calls).toEqual([]);
});

it('keeps reactions as the life goes on, and when a roll is approved', async () => {
  const { gm, other, otto, character, characterId, react, shown } = await table();
  await react(other, 'wow');
  await character.next();
  await gm.api.review.approveRolls({ characterId, targets: [4] });
  expect(await shown()).toEqual({ [otto]: 'wow' });
});

it('takes away a rejected roll and those that followed, with their reactions', async () => {
  const scene = await table();
  const { other, character, react, shown, rows } = scene;
  await character.roll();
  for (const seq of [4, 5]) await react(other, 'cheer', seq);
  await reject(scene);
  expect([await shown(4), await shown(5), await rows()]).toEqual([undefined, undefined, 0]);
  expect(await refusalOf(server, () => react(other, 'cheer'))).toBe(
    'That moment is no longer part of the story.',
  );
  // The later roll is kept, and comes back without them.
  await (await character.reload()).rollShowing(4);
  expect(await shown(5)).toEqual({});
});

it('takes away an undone choice and its reactions, even while the table is closed', async () => {
  const { gm, other, character, campaignId, react, shown, rows } = await table('child');
  const { seq } = character.view.undo;
  await react(other, 'laugh', seq);
  await gm.api.campaign.update({ campaignId, policy: { openTable: false } });
  await character.send('undo', { target: seq });
  await gm.api.campaign.update({ campaignId, policy: { openTable: true } });
  expect([await shown(seq), await rows()]).toEqual([undefined, 0]);
});

it('leaves no reaction on a roll that is rejected at the same time', async () => {
  const scene = await table();
  beforeCommitting(server, () => reject(scene));
  expect((await errorOf(scene.react(scene.other, 'cheer'))).message).toContain('no longer');
  const racing = await table();
  await Promise.allSettled([
    racing.react(racing.other, 'cheer'),
    reject(racing),
    racing.react(racing.gm, 'wow'),
  ]);
  expect([await scene.rows(), await racing.rows()]).toEqual([0, 0]);
});

it('refuses a flood with a sentence, and lets the others go on', async () => {
  const { gm, other, react } = await table();
  for (let count = 0; count < 30; count++) await react(other, count % 2 ? 'cheer' : null);
  const { code, message } = await changingNothing(server, () => errorOf(react(other, 'ouch')));
  expect(code).toBe('TOO_MANY_REQUESTS');
  expect(message).toMatch(/^Too many reactions: the limit is 30 in 1 minute\. Try again in \d+ \w+\.$/);
  await react(gm, 'ouch');
});

it('refuses an unknown reaction, an entry that is no moment, and a character that is not at the table', async () => {
  const scene = await table();
  const { gm, other, campaignId, react } = scene;
  expect(await refusalOf(server, () => react(other, '<b>'))).toContain('cheer, laugh, wow, ouch');
  for (const seq of [0, 2 ** 40])
    expect(await refusalOf(server, () => react(other, 'wow', seq))).toContain('no longer');
  for (const { characterId } of [await makeCharacter(scene, gm, 'rolled'), await table()]) {
    const call = () => errorOf(other.api.crew.react({ campaignId, characterId, seq: 4, reaction: 'wow' }));
    expect((await changingNothing(server, call)).code).toBe('NOT_FOUND');
  }
});

it('exports reactions with the account, hides them when it leaves, and erases them with it', async () => {
  const { other, campaignId, characterId, react, shown, rows } = await table();
  await react(other, 'wow');
  await other.api.member.leave({ campaignId });
  expect(await shown()).toEqual({});
  let json = '';
  for await (const piece of accountExport(server.db, other.id)) json += piece;
  expect(JSON.parse(json).reactions).toEqual([{ campaignId, characterId, seq: 4, reaction: 'wow' }]);
  await server.db.user.update({ where: { id: other.id }, data: { login: null } });
  await other.api.account.delete({ confirmation: 'Otto' });
  expect(await rows()).toBe(0);
});

it('keeps reactions when two seats are merged, the moved seat’s where both have one', async () => {
  const scene = await table();
  const { gm, other, otto, outsider, token, character, react, shown } = scene;
  await character.roll();
  await outsider.api.invite.accept({ token });
  await react(other, 'cheer');
  for (const seq of [4, 5]) await react(outsider, 'ouch', seq);
  const { path } = await gm.api.invite.createForSeat(await memberInput(scene, other));
  await outsider.api.invite.accept({ token: path.split('/').at(-1) });
  expect([await shown(4), await shown(5)]).toEqual([{ [otto]: 'cheer' }, { [otto]: 'ouch' }]);
});
