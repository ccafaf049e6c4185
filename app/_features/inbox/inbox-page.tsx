'use client';

import { useMutation, useQueries, useQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { counted } from '@/lib/words';
import type { CharacterSummary } from '@/server/features/character/character-list';
import type { Inbox } from '@/server/features/review/inbox';
import { KEEP_NEWEST } from '../character/use-command-sender';
import { useTRPC, useTRPCClient } from '../client/api';
import { useUnreadThreads } from '../comments/unread';
import { Button } from '../ui/button';
import { PageHead } from '../ui/layout';
import { Link } from '../ui/link';
import { Loaded } from '../ui/loaded';
import { ErrorNotice } from '../ui/notice';
import { Empty } from '../ui/states';
import { useKeptFocus } from '../ui/use-kept-focus';
import { CampaignFaults } from './campaign-faults';
import { HeldDrafts } from './held-drafts';
import { NewComments, Offers, YourMove } from './own-trays';
import { ReviewCard } from './review-card';
import { toNextStop } from './stops';
import { useShortcuts } from './use-shortcuts';

/** Approves the rolls on this page, except those with a player's request. */
function ApproveAll({ characters }: { characters: CharacterSummary[] }): ReactNode {
  const trpc = useTRPC();
  const client = useTRPCClient();
  const shown = useQueries({
    queries: characters
      .filter(({ status, phase }) => (phase ?? status) === 'draft')
      .map(({ id }) => trpc.character.get.queryOptions({ characterId: id }, KEEP_NEWEST)),
  }).flatMap(({ data }) =>
    data?.undisputed.length ? [{ characterId: data.id, targets: data.undisputed }] : [],
  );
  const approve = useMutation({
    mutationFn: () => Promise.all(shown.map((rolls) => client.review.approveRolls.mutate(rolls))),
  });
  const rolls = shown.flatMap(({ targets }) => targets).length;
  return (
    <>
      {shown.length > 1 && (
        <Button small busy={approve.isPending} onClick={() => approve.mutate()}>
          <CheckCheck /> Approve all {rolls} rolls of {shown.length} characters
        </Button>
      )}
      <ErrorNotice error={approve.error} />
    </>
  );
}

function ReviewQueue({ inbox: { counts, toReview, more } }: { inbox: Inbox }): ReactNode {
  const region = useRef<HTMLElement>(null);
  const [shortcuts, setShortcuts] = useLocalStorageState('muster:shortcuts', { defaultValue: true });
  useShortcuts(region, shortcuts);
  const decisions = [
    counts.submissions > 0 && counted(counts.submissions, 'submission'),
    counts.requests > 0 && counted(counts.requests, 'request'),
    counts.drafts > 0 && `${counted(counts.drafts, 'character')} with rolls to review`,
  ];
  return (
    <section
      ref={region}
      aria-label="To review"
      className="space-y-4 **:data-stop:focus:outline-2 **:data-stop:focus:outline-offset-2 **:data-stop:focus:outline-accent"
    >
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="sm:text-lg">{decisions.filter(Boolean).join(' · ')}</h2>
        <ApproveAll characters={toReview} />
      </div>
      <label className="flex min-h-7 items-center gap-2 text-sm text-dim pointer-coarse:hidden">
        <input
          type="checkbox"
          className="size-4 shrink-0 accent-accent"
          checked={shortcuts}
          onChange={() => setShortcuts(!shortcuts)}
        />
        <span>
          Keyboard shortcuts: <kbd>J</kbd> next, <kbd>K</kbd> previous, <kbd>A</kbd> approve or grant,{' '}
          <kbd>R</kbd> reject, return or decline
        </span>
      </label>
      {toReview.map((summary) => (
        <ReviewCard key={summary.id} summary={summary} />
      ))}
      {more && <Empty>More are waiting. They come up as you deal with these.</Empty>}
    </section>
  );
}

function Trays({ inbox }: { inbox: Inbox }): ReactNode {
  const { toPlay, held, toReview, offered, faulty } = inbox;
  const threads = useUnreadThreads();
  const region = useRef<HTMLDivElement>(null);
  useKeptFocus(region, toNextStop);
  return (
    <div ref={region} className="mx-auto max-w-3xl space-y-6">
      <PageHead back={{ href: '/', label: 'Campaigns' }} title="Inbox" />
      <div data-rest tabIndex={-1} className="space-y-6 rounded-md empty:hidden">
        {faulty.map((id) => (
          <CampaignFaults key={id} campaignId={id} />
        ))}
        {threads.length > 0 && <NewComments threads={threads} />}
        {offered.length > 0 && <Offers characters={offered} />}
        {toPlay.length > 0 && <YourMove characters={toPlay} />}
        {held.length > 0 && <HeldDrafts characters={held} />}
        {faulty.length + threads.length + offered.length + toPlay.length + held.length + toReview.length ===
          0 && (
          <Empty>
            Nothing awaits you. Submissions, rolls and requests from the campaigns that you run land here, and
            so do new comments, offers and your own turns.
          </Empty>
        )}
      </div>
      {toReview.length > 0 && <ReviewQueue inbox={inbox} />}
      <p className="text-center text-sm text-dim">
        Playing by post?{' '}
        <Link href="/account" className="link">
          Get a Discord mention
        </Link>{' '}
        when it is your turn.
      </p>
    </div>
  );
}

export function InboxPage(): ReactNode {
  const query = useQuery(useTRPC().inbox.get.queryOptions());
  return <Loaded query={query}>{(inbox) => <Trays inbox={inbox} />}</Loaded>;
}
