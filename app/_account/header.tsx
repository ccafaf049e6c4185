'use client';

import { CircleUser, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { InboxLink } from '../_inbox/inbox-link';
import { Button, ButtonLink } from '../_ui/button';
import { Link } from '../_ui/link';
import { signOut } from './sign-out';

export function Header({ userName }: { userName?: string }): ReactNode {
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
          <ButtonLink href="/sign-in" look="quiet" small>
            Sign in
          </ButtonLink>
        ) : (
          <>
            <InboxLink />
            <ButtonLink href="/account" look="quiet" small className="min-w-0">
              <CircleUser /> <span className="sr-only">Account: </span>
              <span className="truncate max-sm:sr-only">{userName}</span>
            </ButtonLink>
            <Button look="quiet" small className="shrink-0" onClick={signOut}>
              <LogOut /> <span className="max-sm:sr-only">Sign out</span>
            </Button>
          </>
        )}
      </nav>
    </header>
  );
}
