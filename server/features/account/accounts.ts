import { TRPCError } from '@trpc/server';
import { LIMITS } from '@/lib/limits';
import { isVisible, withoutOverrides } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import { BY_INVITATION } from '@/lib/sign-up';
import { quoted } from '@/lib/words';
import { spendFirstAccountToken } from './first-account';
import { maySignUp } from './may-sign-up';
import { hashPassword, passwordMatches } from './password';
import type { Announce } from '../../db/news';
import { isUniqueConflict, transact, type Db, type Queries } from '../../db/transact';
import type { Runtime } from '../../runtime';
import { THROTTLES } from '../../throttle';
import { UNNAMED_MEMBER } from '@/server/access/member-names';
import type { User } from '../../access/sessions';

/** Who has just signed in, and what their session must hold to stay valid. */
export type SignedIn = User & { sessionEpoch: number };

const PUBLIC = { id: true, name: true } as const;

/** Phones capitalise and pad what is typed, so neither case nor spacing tells two logins apart. */
export const foldLogin = (login: string): string =>
  login
    .normalize('NFKC')
    .replace(/[\s\0]+/g, ' ')
    .trim()
    .toLowerCase();

/** For a name that was not typed as one, and so cannot be refused. */
function displayName(given: string): string {
  const name = withoutOverrides(given.slice(0, LIMITS.name))
    .replace(/[\p{Cc}\p{Cs}]/gu, '')
    .trim();
  return isVisible(name) ? name : UNNAMED_MEMBER;
}

export const findUser = (db: Db, id: string): Promise<User | null> =>
  db.user.findUnique({ where: { id }, select: PUBLIC });

/** Signs every device out, the caller's too. Whoever knew the old password may have made the recovery code, so that goes. */
export async function storePassword(
  tx: Queries,
  announce: Announce,
  userId: string,
  passwordHash: string,
): Promise<void> {
  await tx.user.update({ where: { id: userId }, data: { passwordHash, sessionEpoch: { increment: 1 } } });
  await tx.recoveryCode.deleteMany({ where: { userId } });
  announce({ scope: 'user', userId });
}

export async function setPassword(db: Db, userId: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await transact(db, (tx, announce) => storePassword(tx, announce, userId, passwordHash));
}

export async function userWithLogin(db: Db, login: string): Promise<User> {
  const user = await db.user.findUnique({ where: { login: foldLogin(login) }, select: PUBLIC });
  if (user) return user;
  throw new Refusal(
    `No account signs in as ${quoted(login)}. Give the name or email that it signs in with, not its display name.`,
  );
}

interface NewUser {
  login: string;
  password: string;
  name?: string;
}

export async function signUp(
  runtime: Runtime,
  { invite, ...account }: NewUser & { invite?: string },
  address: string,
): Promise<User> {
  await THROTTLES.signUps.take(address);
  const allowed = (await maySignUp(runtime, invite)) || (await spendFirstAccountToken(runtime.db, invite));
  if (!allowed) throw new Refusal(BY_INVITATION);
  return createUser(runtime.db, account);
}

export async function createUser(db: Db, { login, password, name }: NewUser): Promise<User> {
  const data = {
    login: foldLogin(login),
    // Other members see the name, and should not learn an email address from it.
    name: name ?? displayName(login.replace(/(?<=.)@.*/, '')),
    passwordHash: await hashPassword(password),
  };
  return db.user.create({ data, select: PUBLIC }).catch((error: unknown) => {
    throw isUniqueConflict(error)
      ? new Refusal('That name or email already has an account. Sign in instead.')
      : error;
  });
}

export async function checkPassword(
  db: Db,
  given: string,
  password: string,
  address: string,
): Promise<SignedIn> {
  const wrong = new TRPCError({
    code: 'UNAUTHORIZED',
    message: 'That name and password do not match an account.',
  });
  if (given.length > LIMITS.text || password.length > LIMITS.text) throw wrong;
  const login = foldLogin(given);

  // Counted before the hash and refunded on success, or guesses sent together would all get through.
  const counts = [
    [THROTTLES.guessesFromAddress, address],
    [THROTTLES.guesses, `${address} ${login}`],
    [THROTTLES.guessesAtAccount, login],
  ] as const;
  for (const [throttle, key] of counts) await throttle.take(key);

  const user = await db.user.findUnique({ where: { login } });
  if (!user?.passwordHash) {
    // Takes as long as a real check.
    await hashPassword(password);
    throw wrong;
  }
  if (!(await passwordMatches(password, user.passwordHash))) throw wrong;
  for (const [throttle, key] of counts) await throttle.refund(key);
  return { id: user.id, name: user.name, sessionEpoch: user.sessionEpoch };
}

/** For someone who has proved in another way that the account is theirs. */
export async function forgetGuesses(login: string, address: string): Promise<void> {
  await THROTTLES.guesses.clear(`${address} ${login}`);
  await THROTTLES.guessesAtAccount.clear(login);
}

export const hasDiscordUser = async (db: Db, discordId: string): Promise<boolean> =>
  (await db.user.count({ where: { discordId } })) > 0;

/** The user for a Discord account, made at its first sign-in. It is never matched to a login. */
export function discordUser(db: Db, discordId: string, name: string): Promise<SignedIn> {
  const create = { discordId, name: displayName(name) };
  const select = { ...PUBLIC, sessionEpoch: true };
  return transact(db, (tx) => tx.user.upsert({ where: { discordId }, create, update: {}, select }));
}
