import { quickHash } from './quick-hash';

export const PASSWORD = 'a long walk to Centauri';

/** Gives a person from `makeUser` a password that works, and returns their login. */
export async function withPassword({ id, server }) {
  return (await server.db.user.update({ where: { id }, data: { passwordHash: quickHash(PASSWORD) } })).login;
}

/** Gives a person that password and a recovery code. */
export async function withRecoveryCode(person) {
  const login = await withPassword(person);
  const { code } = await person.api.account.makeRecoveryCode({ password: PASSWORD });
  return { login, code };
}
