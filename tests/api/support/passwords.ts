import { hashPassword } from '@/server/features/account/password';

export const PASSWORD = 'a long walk to Centauri';

let hashed;

/** Gives a person from `makeUser` a password that works, and returns their login. It is hashed once for all. */
export async function withPassword({ id, server }) {
  const passwordHash = await (hashed ??= hashPassword(PASSWORD));
  return (await server.db.user.update({ where: { id }, data: { passwordHash } })).login;
}
