import type { Runtime } from '../runtime';

/** Whether someone who brings this invite token, or none, may make an account. */
export async function maySignUp({ settings, db }: Runtime, token: string | undefined): Promise<boolean> {
  if (settings.signUp === 'open') return true;
  if (!token) return false;
  const current = [{ expiresAt: null }, { expiresAt: { gt: new Date() } }];
  return (await db.invite.count({ where: { token, OR: current } })) > 0;
}
