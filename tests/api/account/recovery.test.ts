import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { sessionUser } from '@/server/access/sessions';
import { checkPassword, setPassword } from '@/server/features/account/accounts';
import { THROTTLES } from '@/server/throttle';
import { changingNothing, errorOf, refusalOf } from '../support/checks';
import { PASSWORD, withPassword, withRecoveryCode } from '../support/passwords';
import { makeUser } from '../support/people';
import { heardBy } from '../support/seats';
import { testServer } from '../support/server';

const server = testServer();

const NEW = 'a shorter walk to Sol';

async function forgetful() {
  const [person, address] = [await makeUser(server), randomUUID()];
  const { login, code } = await withRecoveryCode(person);
  const recover = (changes, from = address) =>
    server.caller(null, { address: from }).account.recover({ login, code, password: NEW, ...changes });
  const signIn = (password) => checkPassword(server.db, login, password, address);
  return { person, address, login, code, recover, signIn };
}

const madeAt = async ({ api }) => (await api.account.get()).recoveryCodeAt;

it('sets a new password once, and ends every session', async () => {
  const { person, recover, signIn } = await forgetful();
  const session = { id: 'phone', userId: person.id, epoch: 0 };
  expect(await sessionUser(server.db, session)).toMatchObject({ id: person.id });
  expect(await heardBy(person, recover)).toHaveLength(1);
  expect(await sessionUser(server.db, session)).toBeNull();
  expect(await madeAt(person)).toBeNull();
  await expect(signIn(PASSWORD)).rejects.toThrow('do not match');
  expect(await refusalOf(server, () => recover({ password: 'a third password' }))).toContain('works once');

  // As when the reply was lost.
  await changingNothing(server, recover);
  expect(await signIn(NEW)).toMatchObject({ id: person.id, sessionEpoch: 1 });
});

it('shows the code once, and stores nothing that would serve as it', async () => {
  const { person, code, recover } = await forgetful();
  expect(code).toMatch(/^([0-9A-HJKMNP-TV-Z]{5}-){3}[0-9A-HJKMNP-TV-Z]{5}$/);
  expect(await madeAt(person)).toMatch(/^\d{4}-/);
  const stored = (await server.contents()).join();
  for (const spelling of [code, code.replaceAll('-', '')]) expect(stored).not.toContain(spelling);
  const { hash } = await server.db.recoveryCode.findUnique({ where: { userId: person.id } });
  await refusalOf(server, () => recover({ code: hash }));
});

it('takes a code and a login as they might be copied from paper', async () => {
  const { login, code, recover, signIn } = await forgetful();
  const typed = ` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')} `;
  await recover({ login: login.toUpperCase(), code: typed });
  await signIn(NEW);
});

it('says the same of a wrong code, another’s, and an account that has none or does not exist', async () => {
  const [{ recover }, other] = [await forgetful(), await forgetful()];
  const without = await withPassword(await makeUser(server));
  const sentences = new Set();
  for (const wrong of [{ code: '' }, { code: other.code }, { login: without }, { login: 'nobody' }])
    sentences.add(await refusalOf(server, () => recover(wrong)));
  expect([...sentences]).toEqual([expect.stringContaining('do not match an account')]);
  expect(await refusalOf(server, () => recover({ password: 'short' }))).toContain('at least 8');
});

it('lets one of several uses at once through', async () => {
  const { recover, signIn } = await forgetful();
  const passwords = ['the first one', 'the second one', 'the third one'];
  const results = await Promise.allSettled(passwords.map((password) => recover({ password })));
  const set = passwords.filter((_, place) => results[place].status === 'fulfilled');
  expect(set).toHaveLength(1);
  await signIn(set[0]);
});

it.each([
  ['a newer code', ({ api }) => api.account.makeRecoveryCode({ password: PASSWORD })],
  ['a change of password', ({ api }) => api.account.changePassword({ current: PASSWORD, password: NEW })],
  ['the host’s reset', ({ id }) => setPassword(server.db, id, NEW)],
])('is cancelled by %s', async (_, cancel) => {
  const { person, recover } = await forgetful();
  await cancel(person);
  await refusalOf(server, recover);
});

it('is erased with its account', async () => {
  const { person } = await forgetful();
  await person.api.account.delete({ confirmation: PASSWORD });
  expect(await server.db.recoveryCode.count({ where: { userId: person.id } })).toBe(0);
});

it('is made only with the password', async () => {
  const { person } = await forgetful();
  const make = () => person.api.account.makeRecoveryCode({ password: 'a guess' });
  expect(await refusalOf(server, make)).toContain('not your current password');
  await server.db.user.update({ where: { id: person.id }, data: { login: null, passwordHash: null } });
  expect(await refusalOf(server, make)).toContain('without a password');
});

it('allows an address ten tries at an account, which do not keep its owner out elsewhere', async () => {
  const { recover } = await forgetful();
  for (let tried = 0; tried < 10; tried++)
    await expect(recover({ code: 'wrong' })).rejects.toThrow('do not match');
  expect((await errorOf(recover())).code).toBe('TOO_MANY_REQUESTS');
  await recover({}, 'home');
});

it('allows an address 100 tries in all', async () => {
  const { recover, address } = await forgetful();
  for (let tried = 0; tried < 100; tried++) await THROTTLES.recoveriesFromAddress.take(address);
  expect((await errorOf(recover())).code).toBe('TOO_MANY_REQUESTS');
});

it('lets in someone who had used up their guesses at the password', async () => {
  const { login, address, recover, signIn } = await forgetful();
  for (let tried = 0; tried < 10; tried++) await THROTTLES.guesses.take(`${address} ${login}`);
  await expect(signIn(PASSWORD)).rejects.toThrow('Too many');
  await recover();
  await signIn(NEW);
});
