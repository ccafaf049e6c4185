import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { ButtonLink } from '../ui/button';
import { useTitleCount } from './use-title-count';

const HIDDEN_POLL_MS = 20_000;

/** It is on every page, so it also keeps the count in the tab's title. */
export function InboxLink(): ReactNode {
  const { data: { total = 0 } = {}, refetch } = useQuery(useTRPC().inbox.counts.queryOptions());
  // A hidden tab hears no news, and its title is all that can be seen of it.
  useEffect(() => {
    const timer = setInterval(() => document.hidden && refetch(), HIDDEN_POLL_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  const waiting = total > 99 ? '99+' : String(total || '');
  // The table view goes on a stream, title and all.
  useTitleCount(usePathname().endsWith('/table') ? '' : waiting);
  return (
    <ButtonLink href="/inbox" look="quiet" small className="shrink-0">
      <Inbox /> <span className="max-sm:sr-only">Inbox</span>
      {waiting && (
        <span className="rounded-full bg-accent px-1.5 font-mono text-xs text-page">
          {waiting}
          <span className="sr-only"> waiting</span>
        </span>
      )}
    </ButtonLink>
  );
}
