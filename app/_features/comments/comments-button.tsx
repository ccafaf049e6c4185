import { MessageSquare } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import { characterName, memberName } from '../character/labels';
import { Button } from '../ui/button';
import { deferred } from '../ui/deferred';
import { Modal } from '../ui/modal';
import { Loading } from '../ui/states';
import { useUnsavedGuard } from '../ui/temporary-address';
import { useUnreadCount } from './unread';
import { useCommentDraft } from './use-comment-draft';

const Thread = deferred(() => import('./thread').then((module) => module.Thread), <Loading />);

const OPEN = '#comments';

/** A character's page, with its comments open. */
export const commentsPath = (characterId: string): string => `/characters/${characterId}${OPEN}`;

interface CommentsButtonProps {
  campaign: CampaignView;
  character: CharacterView;
  /** Keeps its word on a phone too. */
  labelled?: boolean;
}

/** For a character's player and the GMs. Its count takes no room, so a new comment moves nothing on the page. */
export function CommentsButton({ campaign, character, labelled }: CommentsButtonProps): ReactNode {
  const { id, ownerId } = character;
  const unread = useUnreadCount(id);
  const { text } = useCommentDraft(campaign, id);
  useUnsavedGuard(text ? { text } : {});
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (location.hash !== OPEN) return;
    history.replaceState(null, '', location.pathname);
    button.current?.click();
  }, []);

  const trigger = (
    <Button ref={button} small look="quiet" className="relative">
      <MessageSquare /> <span className={labelled ? undefined : 'max-sm:sr-only'}>Comments</span>
      {(unread > 0 || text) && (
        <span className="absolute -top-1 -right-1 rounded-full bg-accent px-1.5 font-mono text-xs text-page">
          {unread > 0 ? (
            <>
              {unread} <span className="sr-only">new</span>
            </>
          ) : (
            'unsent'
          )}
        </span>
      )}
    </Button>
  );
  const player = ownerId === campaign.me.id ? 'you' : memberName(campaign, ownerId);
  return (
    <Modal
      trigger={trigger}
      title={`Comments on ${characterName(character)}`}
      description={`Only ${player} and the GMs can read these. They never appear on the sheet or its share link.`}
    >
      {() => <Thread campaign={campaign} characterId={id} playerId={ownerId} />}
    </Modal>
  );
}
