import { describe, expect, it } from 'vitest';
import { checkPassword } from '@/server/features/account/accounts';
import { sessionUser } from '@/server/access/sessions';
import { THROTTLES } from '@/server/throttle';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { PASSWORD, withPassword } from '../support/passwords';
import { makeCampaign, makeUser } from '../support/people';
import { heardBy } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

describe('the display name', () => {
  it('changes at the table, which hears of it', async () => {
    const { gm, owner, campaignId } = await makeCampaign(server);
    const heard = await heardBy(gm, () => owner.api.account.rename({ name: '  Owen the Bold ' }));
    expect(heard).toEqual([{ scope: 'campaign', campaignId }]);
    const { members } = await gm.api.campaign.get({ campaignId });
    expect(members.map(({ name }) => name)).toEqual(['Gail', 'Owen the Bold', 'Otto']);
  });

  it('cannot be empty', async () => {
    const { api } = await makeUser(server);
    expect(await refusalOf(server, () => api.account.rename({ name: ' ' }))).toMatch(/cannot be empty/);
  });
});

describe('changing the password', () => {
  const password = 'a new way home';

  it('ends the old sessions, and only the new password starts another', async () => {
    const person = await makeUser(server);
    const login = await withPassword(person);
    await person.api.account.changePassword({ current: PASSWORD, password });

    expect(await sessionUser(server.db, { id: 'phone', userId: person.id, epoch: 0 })).toBeNull();
    expect((await errorOf(checkPassword(server.db, login, PASSWORD, 'test'))).code).toBe('UNAUTHORIZED');
    const { sessionEpoch } = await checkPassword(server.db, login, password, 'test');
    expect(await sessionUser(server.db, { id: 'phone', userId: person.id, epoch: sessionEpoch })).toEqual(
      person.user,
    );
  });

  it('needs the current one, and after ten wrong ones refuses even that', async () => {
    const person = await makeUser(server);
    await withPassword(person);
    const change = (current) => person.api.account.changePassword({ current, password });
    for (let spent = 0; spent < 9; spent++) await THROTTLES.confirmations.take(person.id);
    expect((await errorOf(change('a guess'))).message).toBe('That is not your current password.');
    expect((await errorOf(change(PASSWORD))).message).toMatch(/^Too many wrong passwords/);
    expect(await sessionUser(server.db, { id: 'phone', userId: person.id, epoch: 0 })).toEqual(person.user);
  });

  it('refuses a short one', async () => {
    const { api } = await makeUser(server);
    const change = () => api.account.changePassword({ current: PASSWORD, password: 'short' });
    expect(await refusalOf(server, change)).toMatch(/at least 8 characters/);
  });

  it('gives none to an account that signs in with Discord', async () => {
    const user = await server.db.user.create({ data: { name: 'Dee', discordId: '1' } });
    const change = () => errorOf(server.caller(user).account.changePassword({ current: '', password }));
    expect((await changingNothing(server, change)).message).toBe('This account signs in without a password.');
  });
});
