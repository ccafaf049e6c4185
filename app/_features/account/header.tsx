'use client';

import { useMutation } from '@tanstack/react-query';
import { CircleUser, LogOut } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { isAccountPage, signInPath } from '@/lib/sign-up';
import { InboxLink } from '../inbox/inbox-link';
import { Button, ButtonLink } from '../ui/button';
import { Link } from '../ui/link';
import { ErrorNotice } from '../ui/notice';
import { CHANGING_SESSION, signOut } from './sign-out';

function SignInLink(): ReactNode {
  const path = usePathname();
  const query = useSearchParams().toString().replace(/^./, '?$&');
  return (
    <ButtonLink href={isAccountPage(path) ? `/sign-in${query}` : signInPath(path + query)} look="quiet" small>
      Sign in
    </ButtonLink>
  );
}

export function Header({ userName }: { userName?: string }): ReactNode {
  const leave = useMutation({ mutationKey: CHANGING_SESSION, mutationFn: signOut });
  return (
    <header className="border-b border-line bg-panel">
      <nav aria-label="Main" className="mx-auto flex h-13 max-w-6xl items-center px-3 sm:gap-2 sm:px-6">
        <Link
          href="/"
          className="mr-auto flex items-center gap-2 font-display text-lg font-bold tracking-[0.2em] uppercase"
        >
          <svg viewBox="0 0 32 32" aria-hidden className="size-7 fill-ink">
            <path d="M16 2 28 9v14l-12 7-12-7V9z" strokeWidth="2" className="fill-none stroke-ink" />
            <circle cx="11" cy="19.5" r="2.4" />
            <circle cx="16" cy="11" r="2.4" />
            <circle cx="21" cy="19.5" r="2.4" />
          </svg>
          Muster
        </Link>
        {userName === undefined ? (
          <SignInLink />
        ) : (
          <>
            <InboxLink />
            <ButtonLink href="/account" look="quiet" small className="min-w-0">
              <CircleUser /> <span className="sr-only">Account: </span>
              <span className="truncate max-sm:sr-only">{userName}</span>
            </ButtonLink>
            <Button
              look="quiet"
              small
              className="shrink-0"
              busy={leave.isPending}
              onClick={() => leave.mutate()}
            >
              <LogOut /> <span className="max-sm:sr-only">Sign out</span>
            </Button>
          </>
        )}
      </nav>
      {leave.error && (
        <div className="mx-auto max-w-6xl px-3 pb-3 sm:px-6">
          <ErrorNotice error={leave.error} />
        </div>
      )}
    </header>
  );
}
