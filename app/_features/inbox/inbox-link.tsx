import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '../client/api';
import { ButtonLink } from '../ui/button';

export function InboxLink(): ReactNode {
  const { data } = useQuery(useTRPC().inbox.counts.queryOptions());
  const waiting = data ? data.submissions + data.requests + data.rolls + data.yours : 0;
  return (
    <ButtonLink href="/inbox" look="quiet" small className="shrink-0">
      <Inbox /> <span className="max-sm:sr-only">Inbox</span>
      {waiting > 0 && (
        <span className="rounded-full bg-accent px-1.5 font-mono text-xs text-page">
          {waiting > 99 ? '99+' : waiting}
          <span className="sr-only"> waiting</span>
        </span>
      )}
    </ButtonLink>
  );
}
