import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@/lib/limits';
import { counted } from '@/lib/words';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { memberName } from '../character/labels';
import { useTRPC } from '../client/api';
import { Button } from '../ui/button';
import { TextArea } from '../ui/field';
import { ErrorNotice } from '../ui/notice';
import { useCommentDraft } from './use-comment-draft';

export interface ThreadProps {
  campaign: CampaignView;
  characterId: string;
  /** Who plays the character now. */
  playerId: string;
}

export function CommentForm({ campaign, characterId, playerId }: ThreadProps): ReactNode {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { text, order, write, sent } = useCommentDraft(campaign, characterId);
  const post = useMutation(
    trpc.comment.post.mutationOptions({
      onSuccess: (_, input) => sent(input.order),
      onSettled: () => void queries.invalidateQueries(trpc.comment.pathFilter()),
    }),
  );
  const over = text.trim().length - LIMITS.comment;
  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !post.isPending) post.mutate({ characterId, playerId, text, order });
      }}
    >
      <TextArea
        label={
          playerId === campaign.me.id ? 'Write to the GMs' : `Write to ${memberName(campaign, playerId)}`
        }
        className="control field-sizing-content max-h-48 min-h-20"
        // On a phone, the keyboard would cover what there is to read.
        autoFocus={matchMedia('(pointer: fine)').matches}
        value={text}
        onChange={({ target }) => write(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
        }}
      />
      <ErrorNotice error={post.error} />
      <div className="flex items-center justify-between gap-3 text-sm">
        {over > 0 ? (
          <p className="text-bad">{counted(over, 'character')} too long</p>
        ) : (
          <p className="text-dim pointer-coarse:invisible">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd> sends
          </p>
        )}
        <Button small type="submit" look="primary" busy={post.isPending || !text.trim()}>
          <Send /> Send
        </Button>
      </div>
    </form>
  );
}
