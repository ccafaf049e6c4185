import type { ReactNode } from 'react';
import type { CampaignView } from '@/server/features/campaign/campaigns';
import type { CharacterView } from '@/server/features/character/character-views';
import type { EarlierNotes as Notes } from '@/server/features/character/private-texts';
import { useChange } from '../client/use-change';
import { Button } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { Panel } from '../ui/layout';
import { ErrorNotice, Quote } from '../ui/notice';
import { memberName } from '../character/labels';

interface NotesProps {
  campaign: CampaignView;
  character: CharacterView;
}

function Give({
  campaign,
  character: { id: characterId, ownerId: to },
  authorId,
}: NotesProps & Notes): ReactNode {
  const { send, busy, error } = useChange();
  const player = memberName(campaign, to);
  return (
    <Confirm
      trigger={<Button small>Give them to {player}</Button>}
      title={`Give these notes to ${player}?`}
      description="They are added to the end of the player’s own notes, and become theirs to read and change."
      action="Give them"
      look="primary"
      busy={busy}
      run={() => send((api) => api.review.giveNotes.mutate({ characterId, authorId, to }))}
    >
      <ErrorNotice error={error} />
    </Confirm>
  );
}

/** The notes of the character's earlier players, for a reader who may see them. */
export function EarlierNotes(props: NotesProps): ReactNode {
  const { campaign, character } = props;
  const { me, archived } = campaign;
  const titleOf = (authorId: string | null): string => {
    if (authorId === null) return 'Author not known';
    return authorId === me.id ? 'Your notes' : `Notes by ${memberName(campaign, authorId)}`;
  };
  return (
    <Panel title="Notes from before the hand-over">
      <p className="text-sm text-dim">Only their author and the GMs can read these.</p>
      {character.earlierNotes?.map((notes) => (
        <div key={notes.authorId} className="space-y-2 text-sm">
          <h3 className="eyebrow">{titleOf(notes.authorId)}</h3>
          {notes.authorId === null && (
            <p className="text-dim">
              An older version of Muster did not record who wrote them. If they are the present player’s, give
              them back.
            </p>
          )}
          <Quote>{notes.text}</Quote>
          {me.role === 'gm' && !archived && (notes.authorId ?? me.id) === me.id && (
            <Give {...props} {...notes} />
          )}
        </div>
      ))}
    </Panel>
  );
}
