import { redirect } from 'next/navigation';
import { currentUser } from '@/server/auth/session';
import type { User } from '@/server/services/accounts';

/** Sends a stranger to sign in, and then on to `path`. It guards no data: each procedure does that itself. */
export async function requireUser(path: string): Promise<User> {
  return (await currentUser()) ?? redirect(`/sign-in?next=${encodeURIComponent(path)}`);
}
