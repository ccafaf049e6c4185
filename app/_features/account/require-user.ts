import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { signInPath } from '@/lib/sign-up';
import { PATH_HEADER } from '@/server/auth/destination';
import { currentUser } from '@/server/auth/session';
import type { User } from '@/server/access/sessions';

/** Redirects a signed-out visitor to sign in, and then back. It is not what protects data: each procedure does that. */
export async function requireUser(): Promise<User> {
  const user = await currentUser();
  if (user) return user;
  const path = (await headers()).get(PATH_HEADER) ?? '/';
  // Next adds `_rsc` to the address when it fetches a page for a link.
  redirect(signInPath(path.replace(/[?&]_rsc\b[^&]*$/, '')));
}
