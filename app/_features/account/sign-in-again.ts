import { signIn } from 'next-auth/react';

/** Setting a password ends every session, including this device's. Resolves to whether it is signed in again. */
export async function signInAgain(login: string, password: string): Promise<boolean> {
  const result = await signIn('credentials', { login, password, redirect: false }).catch(() => undefined);
  return !!result?.ok && !result.error;
}
