import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { authOptions } from '@/server/auth/options';
import { CLIENT_HEADER } from '@/server/addresses';
import { setPassword } from '@/server/features/account/accounts';
import { sessionUser } from '@/server/access/sessions';
import { THROTTLES } from '@/server/throttle';
import { errorOf, refusalOf } from '../support/checks';
import { makeUser } from '../support/people';
import { testServer } from '../support/server';

const server = testServer();
afterEach(() => vi.useRealTimers());

const PASSWORD = 'correct horse';
const WRONG = { code: 'UNAUTHORIZED', message: 'That name and password do not match an account.' };

const signUp = (login, more = {}, address = undefined) =>
  server.caller(null, { address }).account.signUp({ login, password: PASSWORD, ...more });

/** Through the provider, as next-auth calls it. */
function signIn(login, password = PASSWORD, address = 'home') {
  const provider = authOptions(server.runtime).providers.find(({ id }) => id === 'credentials');
  return provider.options.authorize({ login, password }, { headers: { [CLIENT_HEADER]: address } });
}

/** Stands in for attempts that would each cost a hash. */
async function spend(throttle, key, count) {
  for (let spent = 0; spent < count; spent++) await throttle.take(key);
}

let ada;
beforeAll(async () => {
  ada = await signUp('Ada@Example.org');
});

describe('signing up', () => {
  it('shows other members no email address', async () => {
    expect(ada.name).toBe('Ada');
    expect(JSON.stringify(await server.caller(ada).account.me())).not.toMatch(/example/i);
  });

  it('stores a salted scrypt hash, and never the password', async () => {
    const bea = await signUp('bea', { name: 'Beatrice' });
    expect(bea.name).toBe('Beatrice');
    const [one, two] = await server.db.user.findMany({ where: { id: { in: [ada.id, bea.id] } } });
    expect(one.passwordHash).toMatch(/^scrypt\$/);
    expect(one.passwordHash.split('$').at(-1)).not.toBe(two.passwordHash.split('$').at(-1));
    expect(JSON.stringify(await server.snapshot())).not.toContain(PASSWORD);
  });

  it.each([
    [' ADA@example.ORG ', {}, 'That name or email already has an account. Sign in instead.'],
    ['ａｄａ@example.org', {}, 'That name or email already has an account. Sign in instead.'],
    ['cy', { password: 'seven77' }, 'A password has at least 8 characters.'],
    ['cy', { password: 'x'.repeat(1_001) }, 'A password has at most 1,000 characters.'],
    [' ', {}, 'A name or email cannot be empty.'],
    ['x'.repeat(81), {}, 'A name or email is at most 80 characters.'],
  ])('refuses case %#', async (login, more, sentence) => {
    expect(await refusalOf(server, () => signUp(login, more))).toBe(sentence);
  });

  it('makes one account of a double click', async () => {
    const results = await Promise.allSettled([signUp('twin'), signUp('Twin')]);
    expect(results.map(({ status, reason }) => reason?.code ?? status).sort()).toEqual([
      'BAD_REQUEST',
      'fulfilled',
    ]);
  });

  it('stops after 200 from one address', async () => {
    await spend(THROTTLES.signUps, 'farm', 199);
    await signUp('two hundredth', {}, 'farm');
    expect((await errorOf(signUp('one more', {}, 'farm'))).code).toBe('TOO_MANY_REQUESTS');
  });
});

describe('signing in', () => {
  it('ignores the case and padding of a login, and hands next-auth no hash', async () => {
    expect(await signIn('  ada@EXAMPLE.org ')).toEqual({ id: ada.id, name: 'Ada', sessionEpoch: 0 });
  });

  it('says the same of a wrong password as of an unknown name', async () => {
    expect(await errorOf(signIn('ada@example.org', PASSWORD.toUpperCase()))).toMatchObject(WRONG);
    expect(await errorOf(signIn('nobody'))).toMatchObject(WRONG);
  });

  it('checks 10 guesses sent together, then shuts that address out of that account for 15 minutes', async () => {
    const { id } = await signUp('target');
    vi.useFakeTimers({ toFake: ['Date'] });
    const logins = Array.from({ length: 13 }, (_, index) => (index % 2 ? 'TARGET' : 'target'));
    const errors = await Promise.all(logins.map((login) => errorOf(signIn(login, 'a guess', 'cafe'))));
    expect(errors.filter(({ code }) => code === 'UNAUTHORIZED')).toHaveLength(10);

    expect(await errorOf(signIn('target', PASSWORD, 'cafe'))).toMatchObject({
      code: 'TOO_MANY_REQUESTS',
      message: 'Too many failed sign-ins: the limit is 10 in 15 minutes. Try again in 15 minutes.',
    });
    expect(await signIn('target', PASSWORD, 'home')).toMatchObject({ id });
    vi.advanceTimersByTime(15 * 60_000 + 1);
    expect(await signIn('target', PASSWORD, 'cafe')).toMatchObject({ id });
  });

  it('does not count a success', async () => {
    await spend(THROTTLES.guesses, 'office ada@example.org', 9);
    const attempt = (password) => signIn('ada@example.org', password, 'office');
    await attempt(PASSWORD);
    expect((await errorOf(attempt('a guess'))).code).toBe('UNAUTHORIZED');
    expect((await errorOf(attempt('a guess'))).code).toBe('TOO_MANY_REQUESTS');
  });

  it('stops after 100 failures at an account, from wherever', async () => {
    await spend(THROTTLES.guessesAtAccount, 'famous', 99);
    expect(await errorOf(signIn('famous', 'a guess', 'north'))).toMatchObject(WRONG);
    expect((await errorOf(signIn('famous', 'a guess', 'south'))).message).toContain('the limit is 100');
  });

  it('stops after 200 failures from an address, at whomever', async () => {
    await spend(THROTTLES.guessesFromAddress, 'sprayer', 199);
    expect(await errorOf(signIn('first', 'a guess', 'sprayer'))).toMatchObject(WRONG);
    expect((await errorOf(signIn('second', 'a guess', 'sprayer'))).message).toContain('the limit is 200');
  });
});

it('ends the sessions of an account whose password is set, and takes only the new one', async () => {
  const user = await signUp('forgetful');
  const before = await signIn('forgetful');
  await setPassword(server.db, user.id, 'battery staple');
  expect(
    await sessionUser(server.db, { id: 'phone', userId: user.id, epoch: before.sessionEpoch }),
  ).toBeNull();
  expect(await errorOf(signIn('forgetful'))).toMatchObject(WRONG);
  const after = await signIn('forgetful', 'battery staple');
  expect(await sessionUser(server.db, { id: 'phone', userId: user.id, epoch: after.sessionEpoch })).toEqual(
    user,
  );
});

it('ends one account’s sessions when it signs out everywhere', async () => {
  const [leaver, stayer] = [await makeUser(server), await makeUser(server)];
  await leaver.api.account.signOutEverywhere();
  expect(await sessionUser(server.db, { id: 'phone', userId: leaver.id, epoch: 0 })).toBeNull();
  expect(await sessionUser(server.db, { id: 'phone', userId: stayer.id, epoch: 0 })).toMatchObject({
    id: stayer.id,
  });
});
