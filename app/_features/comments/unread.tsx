import { useQuery } from '@tanstack/react-query';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/lib/words';
import type { UnreadThread } from '@/server/features/comments/unread';
import { useTRPC } from '../client/api';
import { Badge } from '../ui/badge';

/** Every character with comments that the user has yet to read. */
export const useUnreadThreads = (): UnreadThread[] =>
  useQuery(useTRPC().comment.unread.queryOptions()).data ?? [];

export const useUnreadCount = (id: string): number =>
  useUnreadThreads().find(({ characterId }) => characterId === id)?.comments ?? 0;

export function UnreadBadge({ characterId }: { characterId: string }): ReactNode {
  const unread = useUnreadCount(characterId);
  return (
    unread > 0 && (
      <Badge tone="accent">
        <MessageSquare /> {counted(unread, 'new comment')}
      </Badge>
    )
  );
}
