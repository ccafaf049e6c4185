import type { Runtime } from '@/server/runtime';
import { unexpired } from '../members/invites';

/** Whether someone who brings this invite token, or none, may make an account. */
export async function maySignUp({ settings, db }: Runtime, token: string | undefined): Promise<boolean> {
  if (settings.signUp === 'open') return true;
  if (!token) return false;
  return (await db.invite.count({ where: { token, ...unexpired() } })) > 0;
}
