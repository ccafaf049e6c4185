import { createHash, randomInt } from 'node:crypto';
import { Refusal } from '@/lib/refusal';
import { transact, type Db } from '../../db/transact';
import { THROTTLES } from '../../throttle';
import { foldLogin, forgetGuesses, storePassword } from './accounts';
import { hashPassword, passwordMatches } from './password';
import { confirmPassword } from './settings';

/** Crockford's base 32, which has no two characters that look alike on paper. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Four groups of five are 100 bits: too many to guess, so a quick hash is enough. */
const newGroup = (): string => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
const newCode = (): string => Array.from({ length: 4 }, newGroup).join('-');

function hashOf(typed: string): string {
  const code = typed
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return createHash('sha256').update(code).digest('hex');
}

/** The code is in this reply and nowhere else. It replaces any earlier one. */
export async function makeRecoveryCode(
  db: Db,
  userId: string,
  password: string,
): Promise<{ code: string; madeAt: string }> {
  const passwordHash = await confirmPassword(db, userId, password);
  const code = newCode();
  const update = { hash: hashOf(code), createdAt: new Date(), usedAt: null };
  await transact(db, async (tx, announce) => {
    // Or whoever knew the old password could slip a code in just after it was changed.
    if ((await tx.user.count({ where: { id: userId, passwordHash } })) === 0)
      throw new Refusal('Your password has just been changed. Sign in with the new one.');
    await tx.recoveryCode.upsert({ where: { userId }, create: { userId, ...update }, update });
    announce({ scope: 'user', userId });
  });
  return { code, madeAt: update.createdAt.toISOString() };
}

interface Recovery {
  login: string;
  code: string;
  /** The new one. */
  password: string;
}

const NO_MATCH =
  'That name and recovery code do not match an account. A code works once, and a new password or a newer code cancels it.';

/** Whether this code has already set this very password, as when a reply is lost and the call is sent again. */
async function isDone(db: Db, login: string, hash: string, password: string): Promise<boolean> {
  const user = await db.user.findFirst({ where: { login, recoveryCode: { hash, usedAt: { not: null } } } });
  return !!user?.passwordHash && passwordMatches(password, user.passwordHash);
}

/** Sets the password, spends the code, and signs every device out. */
export async function recoverAccount(db: Db, given: Recovery, address: string): Promise<void> {
  const [login, hash] = [foldLogin(given.login), hashOf(given.code)];
  await THROTTLES.recoveriesFromAddress.take(address);
  await THROTTLES.recoveries.take(`${address} ${login}`);

  const unused = { hash, usedAt: null, user: { login } };
  const passwordHash =
    (await db.recoveryCode.count({ where: unused })) > 0 && (await hashPassword(given.password));
  const spent =
    passwordHash &&
    (await transact(db, async (tx, announce) => {
      const code = await tx.recoveryCode.findFirst({ where: unused });
      if (!code) return false;
      await storePassword(tx, announce, code.userId, passwordHash);
      await tx.recoveryCode.create({ data: { ...code, usedAt: new Date() } });
      return true;
    }));
  if (!spent && !(await isDone(db, login, hash, given.password))) throw new Refusal(NO_MATCH);
  await forgetGuesses(login, address);
}

/** For a copy of a database, whose codes may have been used or replaced since it was taken. */
export const dropRecoveryCodes = (db: Db): Promise<unknown> =>
  transact(db, (tx) => tx.recoveryCode.deleteMany());
