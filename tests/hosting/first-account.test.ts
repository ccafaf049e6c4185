import { expect, it } from 'vitest';
import { firstAccountPath, opensFirstAccount } from '@/server/features/account/first-account';
import { createUser } from '@/server/features/account/accounts';
import { PASSWORD } from './support/http';
import { newDatabase, opened } from './support/scene';

async function byInvitation() {
  const server = await opened({ ...(await newDatabase()), MUSTER_SIGN_UP: 'invited' });
  const token = (await firstAccountPath(server.runtime)).split('/').at(-1);
  const signUp = (login, invite = token, password = PASSWORD) =>
    server.caller(null).account.signUp({ login, password, invite });
  return { server, token, signUp };
}

it('makes one account with the link, even for two who use it at once', async () => {
  const { server, token, signUp } = await byInvitation();
  await expect(signUp('eve', 'a-guess')).rejects.toThrow('by invitation');
  await expect(signUp('ada', token, 'short')).rejects.toThrow('at least 8');
  // Another process, or the next start, shows the same link.
  expect(await firstAccountPath(server.runtime)).toBe(`/first-account/${token}`);
  const tries = await Promise.allSettled([signUp('ada'), signUp('bo')]);
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await server.db.user.count()).toBe(1);
  expect(await firstAccountPath(server.runtime)).toBeUndefined();
});

it('takes the link no longer once the host has made an account another way', async () => {
  const { server, token, signUp } = await byInvitation();
  expect(await opensFirstAccount(server.db, token)).toBe(true);
  await createUser(server.db, { login: 'morgan', password: PASSWORD });
  expect(await opensFirstAccount(server.db, token)).toBe(false);
  await expect(signUp('eve')).rejects.toThrow('by invitation');
});

it('needs no link where sign-up is open', async () => {
  expect(await firstAccountPath((await opened(await newDatabase())).runtime)).toBeUndefined();
});
