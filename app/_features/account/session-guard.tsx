'use client';

import { useIsMutating, useQuery, useQueryClient } from '@tanstack/react-query';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { isAccountPage } from '@/lib/sign-up';
import type { User } from '@/server/access/sessions';
import { useTRPC } from '../client/api';
import { deferred } from '../ui/deferred';
import { CHANGING_SESSION } from './sign-out';

const SignedOut = deferred(async () => (await import('./signed-out')).SignedOut);

/** Shows a sign-in form once this page's session has ended. Any 401 makes it check the session again. */
export function SessionGuard({ user, discord }: { user: User; discord: boolean }): ReactNode {
  const router = useRouter();
  const queries = useQueryClient();
  const path = usePathname();
  const { data: me, refetch } = useQuery(
    useTRPC().account.me.queryOptions(undefined, { initialData: user, refetchOnMount: false }),
  );
  const changing = useIsMutating({ mutationKey: CHANGING_SESSION }) > 0;

  const wasOut = useRef(false);
  const id = me?.id;
  useEffect(() => {
    // Reload for a different account, which must not see what this one has loaded or typed.
    if (id && id !== user.id) location.reload();
    else if (id && wasOut.current) {
      void queries.invalidateQueries();
      router.refresh();
    }
    wasOut.current = !id;
  }, [id, queries, router, user.id]);

  return !me && !changing && !isAccountPage(path) && <SignedOut discord={discord} onSignedIn={refetch} />;
}
