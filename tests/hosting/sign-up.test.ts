import { beforeAll, expect, it } from 'vitest';
import { authOptions } from '@/server/auth/options';
import { checkPassword, discordUser } from '@/server/features/account/accounts';
import { refusalOf } from '../api/support/checks';
import { makeCampaign } from '../api/support/people';
import { testServer } from '../api/support/server';
import { PASSWORD } from './support/http';
import { musterOn } from './support/scene';

const server = testServer();

let token;
beforeAll(async () => {
  server.runtime.settings.signUp = 'invited';
  let campaignId;
  ({ token, campaignId } = await makeCampaign(server));
  await server.db.invite.create({ data: { token: 'expired', campaignId, expiresAt: new Date(0) } });
});

const signUp = (invite) => server.caller(null).account.signUp({ login: 'ada', password: PASSWORD, invite });

const viaDiscord = (providerAccountId, invite) =>
  authOptions(server.runtime, invite).callbacks.signIn({
    account: { provider: 'discord', providerAccountId },
  });

it.each([undefined, 'made-up', 'expired'])('makes no account with the invite %s', async (invite) => {
  expect(await refusalOf(server, () => signUp(invite))).toContain('by invitation');
  expect(await viaDiscord('2001', invite)).toBe(false);
});

it('makes an account for someone who has an invite', async () => {
  expect(await signUp(token)).toMatchObject({ name: 'ada' });
  expect(await viaDiscord('2001', token)).toBe(true);
});

it('lets a Discord account that it knows back in without one', async () => {
  await discordUser(server.db, '2002', 'Nova');
  expect(await viaDiscord('2002')).toBe(true);
});

it('lets the host make an account, once, and reset only one that exists', async () => {
  const host = (...args) => musterOn(server.database.environment, ...args);
  const { stdout } = await host('add-user', 'Morgan');
  expect(await checkPassword(server.db, 'morgan', stdout.trim(), 'home')).toMatchObject({ name: 'Morgan' });
  for (const [args, words] of [
    [['add-user', 'MORGAN'], 'already has an account'],
    [['add-user', ' '], 'cannot be empty'],
    [['reset-password', 'Mordred'], 'No account signs in as "Mordred"'],
  ]) {
    expect(await host(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  }
});
