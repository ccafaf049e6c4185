import { expect, it } from 'vitest';
import { discordUser } from '@/server/features/account/accounts';
import { makeCampaign, makeUser } from '../support/people';
import { testServer } from '../support/server';

const server = testServer();

/** Gail's campaign, which Owen and Otto have joined. */
async function table() {
  const scene = await makeCampaign(server);
  const { campaignId, token, gm } = scene;
  return {
    ...scene,
    async join(name) {
      const person = await makeUser(server, name);
      await person.api.invite.accept({ token });
      return person;
    },
    async shown({ api }) {
      const { members, me } = await api.campaign.get({ campaignId });
      return members.find(({ id }) => id === me.id).name;
    },
    async seatLink({ api }) {
      const memberId = (await api.campaign.get({ campaignId })).me.id;
      return (await gm.api.invite.createForSeat({ campaignId, memberId })).path.split('/').at(-1);
    },
  };
}

it.each([
  ['the same', 'Gail', 'Gail'],
  ['another case', 'Gail', 'GAIL'],
  ['other spacing', 'Ann Lee', 'Ann\u00A0 Lee'],
  ['invisible characters', 'Gail', 'Ga\u200Bil\u3164'],
  ['a Cyrillic letter', 'Gail', 'G\u0430il'],
  ['a capital I for an l', 'Gail', 'GaiI'],
  ['rn for m', 'Sam', 'Sarn'],
  ['a nought for an O', 'Olga', '0lga'],
  ['Greek capitals', 'Mia', '\u039C\u0399\u0391'],
  ['Cyrillic in another case', 'Вера', 'вера'],
  ['an accent', 'Gail', 'Gáil'],
  ['a full stop', 'Gail', 'Gail.'],
  ['the title', 'Gail', 'Gail (GM)'],
  ['wide letters', 'Gail', 'Ｇａｉｌ'],
  ['an accent typed apart', 'Zoë', 'Zoe\u0308'],
])('numbers a newcomer whose name is the GM’s: %s', async (_, first, second) => {
  const { gm, join, shown } = await table();
  await gm.api.account.rename({ name: first });
  const newcomer = await join(second);
  expect([await shown(gm), await shown(newcomer)]).toEqual([first, `${second} (2)`]);
});

it('leaves names that can be told apart', async () => {
  const { join, shown } = await table();
  for (const name of ['Gali', 'Gaël', 'Gail B', '山田', '山本', '🚀', '🛸', 'Una'])
    expect(await shown(await join(name))).toBe(name);
});

it('numbers whoever takes a name later, though they joined first, until they give it up', async () => {
  const { owner, other, shown } = await table();
  await owner.api.account.rename({ name: 'Otto' });
  expect([await shown(other), await shown(owner)]).toEqual(['Otto', 'Otto (2)']);
  await other.api.account.rename({ name: 'OT TO' });
  expect([await shown(other), await shown(owner)]).toEqual(['OT TO', 'Otto (2)']);
  await owner.api.account.rename({ name: 'Owen' });
  expect(await shown(owner)).toBe('Owen');
});

it('lets nobody pass for a numbered member, or a former one', async () => {
  const { join, shown } = await table();
  const names = [];
  for (const name of ['Gail', 'Gail (2)', 'Gail', 'A former member', '\u200B', '\u3164'])
    names.push(await shown(await join(name)));
  expect(names).toEqual([
    'Gail (2)',
    'Gail (2) (2)',
    'Gail (3)',
    'A former member (2)',
    'Unnamed member',
    'Unnamed member (2)',
  ]);
});

it('keeps a name for a member who is away, and numbers one who comes back under another’s', async () => {
  const { campaignId, token, owner, other, join, shown } = await table();
  for (const { api } of [owner, other]) await api.member.leave({ campaignId });
  const [second, vera] = [await join('Owen'), await join('Vera')];
  await other.api.account.rename({ name: 'Vera' });
  for (const { api } of [owner, other]) await api.invite.accept({ token });
  expect(await Promise.all([owner, second, vera, other].map(shown))).toEqual([
    'Owen',
    'Owen (2)',
    'Vera',
    'Vera (2)',
  ]);
});

it('numbers an early seat that moves to an account with a later member’s name', async () => {
  const { owner, other, seatLink, shown } = await table();
  const taker = await makeUser(server, 'Otto');
  await taker.api.invite.accept({ token: await seatLink(owner) });
  expect([await shown(other), await shown(taker)]).toEqual(['Otto', 'Otto (2)']);
});

it('gives the plain name back to a player who has lost their account and takes their seat again', async () => {
  const { owner, join, seatLink, shown } = await table();
  const again = await join('Owen');
  await again.api.invite.accept({ token: await seatLink(owner) });
  expect(await shown(again)).toBe('Owen');
});

it('numbers a Discord account, on the invitation too', async () => {
  const { campaignId, token, gm } = await table();
  const api = server.caller(await discordUser(server.db, '3001', 'gail'));
  await api.invite.accept({ token });
  const { me } = await api.campaign.get({ campaignId });
  await gm.api.member.setRole({ campaignId, memberId: me.id, role: 'gm' });
  expect((await server.caller(null).invite.preview({ token })).gms).toEqual(['Gail', 'gail (2)']);
});

it('lets in and tells apart all who take one name at once', async () => {
  const { owner, other, join, shown } = await table();
  const rename = (person) => person.api.account.rename({ name: 'Kim' }).then(() => person);
  const people = await Promise.all([join('Kim'), rename(owner), join('Kim'), rename(other), join('Kim')]);
  const names = await Promise.all(people.map(shown));
  expect(names.sort()).toEqual(['Kim', 'Kim (2)', 'Kim (3)', 'Kim (4)', 'Kim (5)']);
});

it('tells apart two who had one name before this was seen to, by who joined first', async () => {
  const { owner, other, shown } = await table();
  await server.db.user.update({ where: { id: other.id }, data: { name: 'Owen' } });
  expect([await shown(owner), await shown(other)]).toEqual(['Owen', 'Owen (2)']);
});
