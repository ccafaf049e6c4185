import useLocalStorageState from 'use-local-storage-state';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import { newOrder } from '../client/use-order';

interface Draft {
  text: string;
  /** Kept with the text and changed with it, so that the same words post once, from any tab and after a reload. */
  order: string;
}

interface CommentDraft extends Draft {
  write(text: string): void;
  /** Call once the server has the draft with this `order`. One that was changed since is kept. */
  sent(order?: string): void;
}

const BLANK = { text: '', order: '' };

export function useCommentDraft({ me }: CampaignView, characterId: string): CommentDraft {
  const [draft, store] = useLocalStorageState<Draft>(`muster:draft:comment:${me.id}:${characterId}`);
  return {
    ...(draft ?? BLANK),
    write: (text) => store({ text, order: newOrder() }),
    sent: (order) => store((kept) => (kept?.order === order ? BLANK : kept)),
  };
}
