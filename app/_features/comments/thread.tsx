import { useInfiniteQuery, useMutation, useQueryClient } from '@tanstack/react-query';
import clsx from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CommentView } from '@/server/features/comments/thread';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';
import { Empty } from '../ui/states';
import { When } from '../ui/when';
import { CommentForm, type ThreadProps } from './comment-form';

/** Marks what is shown as read. Returns the comments that were unread, which stay marked while the thread is open. */
function useReading({ campaign, characterId }: ThreadProps, comments: CommentView[]): number[] {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { mutate: markRead } = useMutation(
    trpc.comment.markRead.mutationOptions({
      retry: 2,
      onSuccess() {
        void queries.invalidateQueries(trpc.comment.pathFilter());
        void queries.invalidateQueries(trpc.inbox.pathFilter());
      },
    }),
  );
  const unread = campaign.archived ? [] : comments.filter((comment) => comment.unread).map(({ id }) => id);
  const upTo = unread.at(-1);
  useEffect(() => {
    if (upTo) markRead({ characterId, upTo });
  }, [characterId, markRead, upTo]);

  const [marked, setMarked] = useState<number[]>([]);
  const arrived = unread.filter((id) => !marked.includes(id));
  if (arrived.length > 0) setMarked([...marked, ...arrived]);
  return marked;
}

interface CommentProps {
  campaign: CampaignView;
  comment: CommentView;
  isNew: boolean;
}

function Comment({ campaign, comment: { authorId, text, at }, isNew }: CommentProps): ReactNode {
  const mine = authorId === campaign.me.id;
  const byGm = campaign.members.some(({ id, role }) => id === authorId && role === 'gm');
  return (
    <div
      className={clsx(
        'rounded-lg border px-3 py-2',
        mine ? 'ml-8 border-accent/30 bg-accent/8' : 'mr-8 border-line bg-well',
      )}
    >
      <p className="flex flex-wrap items-center gap-x-2 text-xs text-dim">
        <span className="min-w-0 text-sm font-semibold text-ink">
          {mine ? 'You' : memberName(campaign, authorId)}
        </span>{' '}
        {byGm && !mine && <Badge>GM</Badge>} <When at={at} /> {isNew && <Badge tone="accent">new</Badge>}
      </p>
      <p className="mt-0.5 whitespace-pre-wrap">{text}</p>
    </div>
  );
}

export function Thread(props: ThreadProps): ReactNode {
  const { campaign, characterId, playerId } = props;
  const list = useInfiniteQuery(
    useTRPC().comment.list.infiniteQueryOptions(
      { characterId },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  const comments = list.data?.pages.flatMap(({ items }) => items).reverse() ?? [];
  const marked = useReading(props, comments);
  const handedOver = comments.some((comment) => comment.playerId !== playerId);
  return (
    <div className="space-y-4">
      <ErrorNotice error={list.error} />
      {list.isSuccess && comments.length === 0 && (
        <Empty>No comments yet. Ask about a rule, or talk over who this character is.</Empty>
      )}
      {comments.length > 0 && (
        // A reversed column starts at its end, and stays there as comments arrive.
        <div
          role="log"
          aria-label="Comments"
          tabIndex={0}
          className="flex max-h-[42dvh] flex-col-reverse overflow-y-auto"
        >
          <div className="space-y-2">
            {list.hasNextPage && (
              <Button
                small
                className="w-full"
                busy={list.isFetchingNextPage}
                onClick={() => list.fetchNextPage()}
              >
                Show earlier comments
              </Button>
            )}
            {comments.map((comment, index) => (
              <div key={comment.id}>
                {handedOver && comment.playerId !== comments[index - 1]?.playerId && (
                  <p className="py-2 text-center text-xs text-dim">
                    While {memberName(campaign, comment.playerId)} played it. No other player sees these.
                  </p>
                )}
                <Comment campaign={campaign} comment={comment} isNew={marked.includes(comment.id)} />
              </div>
            ))}
          </div>
        </div>
      )}
      {!campaign.archived && <CommentForm {...props} />}
    </div>
  );
}
